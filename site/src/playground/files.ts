import type { Extension } from "@codemirror/state";
import type { Diagnostic } from "../api/types.ts";
import { button, h } from "../ui/dom.ts";
import { Editor } from "../ui/editor.ts";
import type { MethodActions } from "./call-form.ts";
import { classBrowser } from "./classes.ts";
import { ask } from "./dialog.ts";
import { skeleton } from "./examples.ts";
import { isSourceName, type WorkFile } from "./work.ts";

interface Events {
  onChange: () => void;
  onRun: () => unknown;
  onMethod: MethodActions;
}

/** The row of files, and the editor or class browser of the chosen one. It edits `files` in place. */
export class FilesPane {
  readonly #tabs = h("div", { class: "tabs", role: "group", "aria-label": "Files" });
  readonly #body = h("div", { class: "file" });
  readonly #rename = button("Rename", () => this.#askName(this.#chosen), { class: "quiet" });
  readonly #remove = button("Remove", () => this.#removeChosen(), { class: "quiet" });
  readonly #actions = h("div", { class: "actions" }, button("Add file", () => this.#askName(), { class: "quiet" }), this.#rename, this.#remove);
  readonly element = h("section", { class: "pane", "aria-label": "Source" }, h("div", { class: "heading" }, this.#tabs, this.#actions), this.#body);
  readonly #views = new Map<WorkFile, Editor | HTMLElement>();
  readonly #events: Events;
  #files: WorkFile[] = [];
  #chosen?: WorkFile;
  #extension?: (name: string) => Extension;

  constructor(events: Events) {
    this.#events = events;
  }

  show(files: WorkFile[], chosen = files[0]) {
    this.#files = files;
    for (const file of this.#views.keys()) if (!files.includes(file)) this.#dropView(file);
    this.#tabs.replaceChildren(...files.map((file) => button(file.name, () => this.#choose(file))));
    this.#choose(chosen);
  }

  /** Marks errors, and turns to the file that has the first. */
  mark(diagnostics: Diagnostic[]) {
    for (const file of this.#files) {
      const own = diagnostics.filter((diagnostic) => diagnostic.file === file.name);
      if (own.length > 0 && own[0] === diagnostics[0] && file !== this.#chosen) this.#choose(file);
      const view = own.length > 0 ? this.#view(file) : this.#views.get(file);
      if (view instanceof Editor) view.mark(own);
    }
  }

  /** Adds something to each file's editor, now and from now on. */
  extend(extension: (name: string) => Extension) {
    this.#extension = extension;
    for (const [{ name }, view] of this.#views) if (view instanceof Editor) view.extend(extension(name));
  }

  reveal(name: string) {
    const file = this.#files.find((file) => file.name === name);
    if (file && file !== this.#chosen) this.#choose(file);
  }

  #choose(file: WorkFile | undefined) {
    this.#chosen = file;
    this.#files.forEach((other, i) => this.#tabs.children[i]?.setAttribute("aria-pressed", String(other === file)));
    this.#rename.hidden = typeof file?.content !== "string";
    this.#remove.hidden = !file;
    const view = file ? this.#view(file) : h("p", { class: "empty" }, "Add a file, or drop one here.");
    if (view instanceof Editor) view.showIn(this.#body);
    else this.#body.replaceChildren(view);
  }

  #view(file: WorkFile): Editor | HTMLElement {
    const { onChange, onRun, onMethod } = this.#events;
    const edited = (text: string) => {
      file.content = text;
      onChange();
    };
    const view =
      this.#views.get(file) ??
      (typeof file.content === "string" ? new Editor(file.name, file.content, { onChange: edited, onRun }) : classBrowser(file.name, file.content, onMethod));
    if (this.#extension && view instanceof Editor && !this.#views.has(file)) view.extend(this.#extension(file.name));
    this.#views.set(file, view);
    return view;
  }

  #dropView(file: WorkFile) {
    const view = this.#views.get(file);
    if (view instanceof Editor) view.destroy();
    this.#views.delete(file);
  }

  /** Renames a file, or adds one. */
  #askName(file?: WorkFile) {
    const suggestion = file?.name ?? `Helper.${this.#chosen?.name.endsWith(".smali") ? "smali" : "java"}`;
    ask(file ? "Rename a file" : "Add a file", "Name", suggestion, file ? "Rename" : "Add", (name) => {
      if (!isSourceName(name)) return "The name must end in .java or .smali.";
      if (this.#files.some((other) => other !== file && other.name === name)) return `There is already a ${name}.`;
      const named = Object.assign(file ?? { content: skeleton(name) }, { name });
      if (file) this.#dropView(file);
      else this.#files.push(named);
      this.show(this.#files, named);
      this.#events.onChange();
      return undefined;
    });
  }

  #removeChosen() {
    const file = this.#chosen;
    if (!file || (typeof file.content === "string" && !confirm(`Remove ${file.name}? Its text will be lost.`))) return;
    this.#files.splice(this.#files.indexOf(file), 1);
    this.show(this.#files);
    this.#events.onChange();
  }
}
