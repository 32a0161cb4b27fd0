import { h } from "../ui/dom.ts";
import type { Editor, EditorEvents } from "../ui/editor.ts";

interface Events extends EditorEvents {
  onEditor: (name: string, editor: Editor) => void;
}

/** One text of an example. Until its editor arrives, or if that never does, it can be read and run. */
export class Sheet {
  readonly element = h("div", { class: "source" });
  editor?: Editor;
  name = "";
  readonly #events: Events;
  #text = "";
  /** An editor reports changes that are made to it, too. */
  #isUpdating = false;

  constructor(events: Events) {
    this.#events = events;
  }

  show(name: string, text: string) {
    const isRenamed = name !== this.name;
    this.name = name;
    this.#text = text;
    if (!this.editor) {
      this.element.replaceChildren(h("pre", {}, text));
      this.#loadEditor().catch(() => {});
      return;
    }
    this.#isUpdating = true;
    this.editor.text = text;
    this.#isUpdating = false;
    if (isRenamed) this.editor.rename(name);
  }

  async #loadEditor() {
    const { Editor } = await import("../ui/editor.ts");
    if (this.editor) return;
    const { onChange, onRun, onEditor } = this.#events;
    const edited = (text: string) => this.#isUpdating || onChange?.(text);
    this.editor = new Editor(this.name, this.#text, { onRun, onChange: edited });
    onEditor(this.name, this.editor);
    this.editor.showIn(this.element);
  }
}
