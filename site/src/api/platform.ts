// What differs between browsers and Node: fetching a file, starting a worker, and keeping an app's data.
import type * as NodeFs from "node:fs/promises";
import type * as NodePath from "node:path";
import type * as NodeThreads from "node:worker_threads";
import type { Keeper } from "./app-data.ts";
import { holdInBrowser } from "./data-browser.ts";
import { DataFolder } from "./data-folder.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";

export interface WorkerHandle {
  post(message: ToWorker): void;
  /** Until a worker has a listener it is a spare, which does not keep Node alive. */
  listen(onMessage: (message: FromWorker) => void, onError: (message: string) => void): void;
  /** Says whether the worker keeps Node alive, which one that waits for the page must not. */
  keepAlive(wanted: boolean): void;
  terminate(): void;
}

interface Platform {
  fetch(url: URL, init: RequestInit): Promise<Response>;
  /** Returns a function that starts a worker from this script. */
  workerFactory(script: string): Promise<() => WorkerHandle>;
  holdData: (name: string) => Promise<Keeper>;
}

const browser: Platform = {
  fetch: (url, init) => fetch(url, init),
  holdData: holdInBrowser,
  workerFactory(script) {
    // A worker must share the page's origin, and a blob does, wherever our assets are.
    const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    return Promise.resolve(() => {
      const worker = new Worker(url, { name: "dextab" });
      let failure: string | undefined;
      const describe = (event: ErrorEvent) => event.message || "the page may not start a worker";
      worker.onerror = (event) => (failure = describe(event));
      return {
        post: (message) => worker.postMessage(message),
        listen(onMessage, onError) {
          worker.onmessage = (event: MessageEvent<FromWorker>) => onMessage(event.data);
          worker.onerror = (event) => onError(describe(event));
          if (failure) onError(failure);
        },
        keepAlive() {},
        terminate() {
          worker.onmessage = worker.onerror = null;
          worker.terminate();
        },
      };
    });
  },
};

/** Bundlers leave a computed name alone. */
function nodeModule<T>(name: string): Promise<T> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`.toString()) as Promise<T>;
}

const node: Platform = {
  async fetch(url) {
    const { readFile } = await nodeModule<typeof NodeFs>("fs/promises");
    return new Response(await readFile(url));
  },
  async holdData(name) {
    const fs = await nodeModule<typeof NodeFs>("fs/promises");
    return DataFolder.hold(fs, await nodeModule<typeof NodePath>("path"), name);
  },
  async workerFactory(script) {
    const { Worker } = await nodeModule<typeof NodeThreads>("worker_threads");
    const source = `globalThis.parentPort = require("node:worker_threads").parentPort; ${script}`;
    return () => {
      const worker = new Worker(source, { eval: true, execArgv: [] });
      worker.unref();
      return {
        post: (message) => worker.postMessage(message),
        listen(onMessage, onError) {
          worker
            .on("message", onMessage)
            .on("error", (error) => onError(error.message))
            .ref();
        },
        keepAlive: (wanted) => (wanted ? worker.ref() : worker.unref()),
        terminate: () => void worker.removeAllListeners("message").terminate(),
      };
    };
  },
};

export const platform =
  typeof process !== "undefined" && process.versions?.node && typeof Worker === "undefined" ? node : browser;
