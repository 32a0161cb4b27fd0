import { messageOf } from "../api/errors.ts";
import type { ExecutionOptions, RunResult, Runtime } from "../api/types.ts";
import { Console } from "./console.ts";
import { button, h } from "./dom.ts";
import { followLoading } from "./loading.ts";
import { sharedRuntime } from "./shared-runtime.ts";

export type Streams = Required<Pick<ExecutionOptions, "stdin" | "onStdout" | "onStderr" | "signal">>;

/** The Run and Stop buttons, the status line and the console, around one run at a time. */
export class Runner {
  readonly console = new Console();
  readonly status = h("span", { class: "status", role: "status" });
  readonly runButton: HTMLButtonElement;
  readonly stopButton = button("Stop", () => this.stop(), { disabled: true });
  #controller?: AbortController;
  #activity = "";

  constructor(onRun: () => unknown) {
    this.runButton = button("Run", onRun, { class: "primary", title: "Ctrl+Enter" });
  }

  stop() {
    this.#controller?.abort();
  }

  /** Says that a debugger has paused the run, or let it go on. */
  showPaused(paused: boolean) {
    this.#activity = paused ? "Paused" : "Running…";
    this.#show(this.#activity);
  }

  /** Ends the current run and starts another. Gives no result if it is stopped or cannot be run. */
  async start<T extends RunResult>(work: (runtime: Runtime, streams: Streams) => Promise<T>): Promise<T | undefined> {
    this.stop();
    const controller = (this.#controller = new AbortController());
    const { signal } = controller;
    this.#activity = "Running…";
    const unfollow = followLoading((text) => {
      // A screen reader waits for the end of the counting.
      this.status.ariaBusy = text ? "true" : null;
      this.#show(text || this.#activity);
    });
    signal.addEventListener("abort", () => {
      unfollow();
      this.#finish("Stopped");
    });
    this.console.clear();
    this.stopButton.disabled = false;
    try {
      const stdin = this.console.openInput();
      const runtime = await sharedRuntime();
      const started = performance.now();
      const result = await work(runtime, {
        stdin,
        signal,
        onStdout: (text) => this.console.write("stdout", text),
        onStderr: (text) => this.console.write("stderr", text),
      });
      const seconds = ((performance.now() - started) / 1000).toFixed(2);
      if (result.exitCode === 0) this.#finish(`Finished in ${seconds} s`);
      else this.#finish(result.diagnostics.length > 0 ? "Did not compile" : `Exit status ${result.exitCode}`, "bad");
      return result;
    } catch (error) {
      if (!signal.aborted) {
        this.console.writeLine("stderr", messageOf(error));
        this.#finish("Failed", "bad");
      }
      return undefined;
    } finally {
      unfollow();
    }
  }

  #finish(status: string, tone = "") {
    const { activeElement } = this.stopButton.getRootNode() as Document | ShadowRoot;
    // The control that has the focus may be about to go.
    if (activeElement === this.stopButton || activeElement?.closest(".stdin")) this.runButton.focus();
    this.#controller = undefined;
    this.status.ariaBusy = null;
    this.stopButton.disabled = true;
    this.console.closeInput();
    this.console.flush();
    this.#show(status, tone);
  }

  #show(status: string, tone = "") {
    if (this.status.textContent !== status) this.status.textContent = status;
    this.status.className = `status ${tone}`;
  }
}
