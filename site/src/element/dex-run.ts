import { Example, type EndDetail } from "./example.ts";

/** Defines <dex-run>. The class is made here because Node has no HTMLElement to extend. */
export function defineDexRun() {
  class DexRun extends HTMLElement {
    #made?: Example;

    get #example(): Example {
      return (this.#made ??= new Example(this));
    }

    connectedCallback() {
      this.#example.draft.connect();
      // A value that a script gave before the element was defined hides the property.
      if (!Object.hasOwn(this, "source")) return;
      const { source } = this;
      Reflect.deleteProperty(this, "source");
      this.source = source;
    }

    disconnectedCallback() {
      this.#example.draft.disconnect();
      this.#example.panes?.release();
      this.stop();
    }

    /** The text in the editor. Setting it counts as an edit, but fires no event. */
    get source(): string {
      return this.#example.draft.texts[""] ?? "";
    }

    set source(text: string) {
      this.#example.draft.edit("", String(text), "page");
    }

    run(): Promise<EndDetail> {
      return this.#example.run();
    }

    stop() {
      this.#example.runner.stop();
    }
  }
  customElements.define("dex-run", DexRun);
}
