import { messageOf } from "../api/errors.ts";
import type { Ending, ExecutionOptions, Runtime } from "../api/types.ts";
import { Console, type Voice } from "./console.ts";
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

  /**
   * Ends the current run and starts another. Gives what `work` gives, such as the files that a program
   * has written, or nothing if the run is stopped or cannot be made.
   */
  async start<T extends Ending>(work: (runtime: Runtime, streams: Streams) => Promise<T>): Promise<T | undefined> {
    this.stop();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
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
    // Once this run is stopped, the console and the status may be another's.
    const writer = (voice: Voice) => (text: string) => void (signal.aborted || this.console.write(voice, text));
    try {
      const stdin = this.console.openInput();
      const runtime = await sharedRuntime();
      signal.throwIfAborted();
      const started = performance.now();
      const result = await work(runtime, { stdin, signal, onStdout: writer("stdout"), onStderr: writer("stderr") });
      signal.throwIfAborted();
      this.#report(result, (performance.now() - started) / 1000);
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

  #report({ exitCode, diagnostics }: Ending, seconds: number) {
    if (exitCode === 0) this.#finish(`Finished in ${seconds.toFixed(2)} s`);
    else this.#finish(diagnostics.length > 0 ? "Did not compile" : `Exit status ${exitCode}`, "bad");
    this.console.revealError();
  }

  #finish(status: string, tone = "") {
    const { activeElement } = this.stopButton.getRootNode() as Document | ShadowRoot;
    // A disabled button cannot keep the focus.
    if (activeElement === this.stopButton) this.runButton.focus();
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
