import { Example, type EndDetail } from "./example.ts";

/** Defines <dex-run>. The class is made here because Node has no HTMLElement to extend. */
export function defineDexRun() {
  class DexRun extends HTMLElement {
    #example?: Example;

    connectedCallback() {
      this.#example ??= new Example(this);
    }

    disconnectedCallback() {
      this.#example?.panes?.release();
      this.stop();
    }

    run(): Promise<EndDetail> {
      return (this.#example ??= new Example(this)).run();
    }

    stop() {
      this.#example?.runner.stop();
    }
  }
  customElements.define("dex-run", DexRun);
}
