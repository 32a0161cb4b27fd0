import type { Ending, Runtime } from "../api/types.ts";
import { Runner, type Streams } from "./runner.ts";

/** A Runner that says when any run starts, the panes' too, so that a page can take down what the last one left. */
export class WatchedRunner extends Runner {
  readonly #onStart: () => void;

  constructor(onRun: () => unknown, onStart: () => void) {
    super(onRun);
    this.#onStart = onStart;
  }

  override start<T extends Ending>(work: (runtime: Runtime, streams: Streams) => Promise<T>) {
    this.#onStart();
    return super.start(work);
  }
}
