import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import table from "virtual:runtime-assets";
import { concat } from "../protocol/codec.ts";
import type { Request } from "../protocol/engine.ts";
import type { Calls, Job, Outcome } from "./job.ts";
import { describe, type Bytes } from "./protocol.ts";

/** Bounds all entries together. The least recently used go first. */
const maxBytes = 128 << 20;
/** Entries hold raw memory and code, so they are good for exactly one runtime, library and framework. */
const build = ["dextab.wasm", "library/index.bin", "library/android-index.bin"]
  .map((name) => table[name]?.integrity)
  .join(" ");

/** Kept beside each entry, so that eviction need not read it. */
interface Use {
  size: number;
  at: number;
}

/**
 * Keeps what runs have worked out about programs: their dex, and code compiled ahead of time from
 * their profiles. It is only a help, so where the browser stores nothing, every run is a first one.
 */
export class Prepared {
  readonly #store?: UseStore;
  readonly #start: (job: Job, signal: AbortSignal) => Promise<Outcome>;
  #compiling?: AbortController;
  /** Settles when the last profile has been compiled and stored, or given up. */
  idle: Promise<void> = Promise.resolve();

  constructor(start: (job: Job, signal: AbortSignal) => Promise<Outcome>, wanted: boolean) {
    this.#start = start;
    if (wanted && typeof indexedDB !== "undefined") this.#store = createStore("dextab-prepared", "entries");
  }

  get enabled(): boolean {
    return this.#store !== undefined;
  }

  readonly calls: Calls = {
    "cache.get": async (key) => (await this.#get(key).catch(() => undefined)) ?? new Uint8Array(),
    "cache.put": ({ name, data }) => this.#put(name, data).catch(() => {}),
  };

  /** Compiles a profile once the page is idle. A later one takes its place. */
  learn(files: Map<string, Bytes>, profile: string, calls: Calls): void {
    this.#compiling?.abort();
    const { signal } = (this.#compiling = new AbortController());
    const request: Request = {
      operation: { precompile: { filter: "speed-profile" } },
      ...describe(files),
      profiling: { text: profile },
      cache: true,
    };
    this.idle = new Promise((resolve) => (globalThis.requestIdleCallback ?? setTimeout)(resolve))
      .then(() =>
        this.#start(
          { request, files: [...files.values()], options: { files: {} }, calls: { ...calls, ...this.calls } },
          signal,
        ),
      )
      .then(
        () => {},
        () => {},
      );
  }

  async #get(key: string): Promise<Bytes | undefined> {
    const name = nameOf(key);
    return this.#store?.("readwrite", async (entries) => {
      const data = await promisifyRequest<unknown>(entries.get(["data", name]));
      // The runtime checks the rest against a checksum, and makes anew what fails.
      if (!(data instanceof Uint8Array)) return undefined;
      if (new TextDecoder().decode(data.subarray(0, key.length)) !== key) return undefined;
      entries.put({ size: data.length, at: Date.now() } satisfies Use, ["use", name]);
      return data.slice(key.length);
    });
  }

  /** An entry is stored behind its key, which is ASCII. One transaction does all, so it is whole or absent. */
  async #put(key: string, entry: Bytes): Promise<void> {
    const name = nameOf(key);
    const data = concat(new TextEncoder().encode(key), entry);
    await this.#store?.("readwrite", async (entries) => {
      entries.put(data, ["data", name]);
      entries.put({ size: data.length, at: Date.now() } satisfies Use, ["use", name]);
      const all = IDBKeyRange.lowerBound(["use"]);
      const [keys, uses] = await Promise.all([
        promisifyRequest(entries.getAllKeys(all)),
        promisifyRequest(entries.getAll(all) as IDBRequest<Use[]>),
      ]);
      let room = maxBytes;
      for (const [i, use] of [...uses.entries()].sort(([, a], [, b]) => b.at - a.at)) {
        const [, other] = keys[i] as [string, string];
        room -= use.size;
        if (room < 0) for (const part of ["data", "use"]) entries.delete([part, other]);
      }
      await promisifyRequest(entries.transaction);
    });
  }
}

function nameOf(key: string): string {
  return `${build} ${key}`;
}
