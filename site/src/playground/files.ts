import type { Extension } from "@codemirror/state";
import type { Diagnostic } from "../api/types.ts";
import { button, h } from "../ui/dom.ts";
import { Editor } from "../ui/editor.ts";
import { isCompiled } from "../ui/file-kinds.ts";
import { filePreview } from "../ui/file-preview.ts";
import type { MethodActions } from "./call-form.ts";
import { ClassBrowser } from "./classes.ts";
import { ask } from "./dialog.ts";
import { objectionTo, skeleton } from "./file-names.ts";
import { mainClassIn } from "./main-class.ts";
import { addFiles, newWork, type Work, type WorkFile } from "./work.ts";

interface Events {
  onChange: () => void;
  /** Asks for a file to be removed. */
  onRemove: (file: WorkFile) => void;
  onRun: () => unknown;
  onMethod: MethodActions;
}

const action = (label: string, onClick: () => unknown) => button(label, onClick, { class: "quiet" });

/** The row of files, and the editor, class browser or preview of the chosen one. It edits the work in place. */
export class FilesPane {
  readonly #tabs = h("div", { class: "tabs", role: "group", "aria-label": "Files" });
  readonly #body = h("div", { class: "file" });
  readonly #add = action("Add file", () => this.#askToAdd());
  readonly #rename = action("Rename", () => this.#chosen && this.#askToRename(this.#chosen));
  readonly #remove = action("Remove", () => this.#chosen && this.#events.onRemove(this.#chosen));
  readonly element = h(
    "section",
    { class: "pane sources", "aria-label": "Source" },
    h("div", { class: "heading" }, this.#tabs, h("div", { class: "actions" }, this.#add, this.#rename, this.#remove)),
    this.#body,
  );
  /** A removed file keeps its view, and so comes back with its undo history. */
  readonly #views = new Map<WorkFile, Editor | HTMLElement>();
  readonly #events: Events;
  #work = newWork([]);
  /** The files that have been chosen, the latest first. */
  #recent: WorkFile[] = [];
  #extension?: () => Extension;

  constructor(events: Events) {
    this.#events = events;
    new ResizeObserver(() => this.#revealTab()).observe(this.#tabs);
  }

  get #chosen(): WorkFile | undefined {
    return this.#recent[0];
  }

  /** The class with a `main` in the open file or, if that has none, in the latest to be open that has one. */
  get mainClass(): string | undefined {
    for (const file of this.#recent) {
      const name = mainClassIn(file);
      if (name) return name;
    }
    return undefined;
  }

  /** Shows other work, or the same after its files have changed. */
  show(work: Work, chosen?: WorkFile) {
    this.#work = work;
    const restorable = new Set([...work.files, ...work.removed.map(({ file }) => file)]);
    for (const file of this.#views.keys()) if (!restorable.has(file)) this.#dropView(file);
    this.#recent = this.#recent.filter((file) => work.files.includes(file));
    this.#tabs.replaceChildren(...work.files.map((file) => button(file.name, () => this.#choose(file))));
    this.#choose(chosen ?? this.#chosen ?? work.files[0]);
  }

  /** Marks errors, and goes to the first. */
  mark(diagnostics: Diagnostic[]) {
    for (const file of this.#work.files) {
      const own = diagnostics.filter((diagnostic) => diagnostic.file === file.name);
      const view = own.length > 0 ? this.#view(file) : this.#views.get(file);
      if (view instanceof Editor) view.mark(own);
    }
    const [first] = diagnostics;
    if (first) this.goTo(first.file, first.line, first.column);
  }

  goTo(name: string, line: number, column?: number) {
    const view = this.reveal(name);
    if (!(view instanceof Editor)) return;
    view.goTo(line, column);
    view.attend();
  }

  /** Adds something to each file's editor, now and from now on. */
  extend(extension: () => Extension) {
    this.#extension = extension;
    for (const view of this.#views.values()) if (view instanceof Editor) view.extend(extension());
  }

  reveal(name: string): Editor | HTMLElement | undefined {
    const file = this.#work.files.find((file) => file.name === name);
    if (file && file !== this.#chosen) this.#choose(file);
    return file && this.#view(file);
  }

  #choose(file: WorkFile | undefined) {
    if (file) this.#recent = [file, ...this.#recent.filter((other) => other !== file)];
    const tabs = [...this.#tabs.children];
    this.#work.files.forEach((other, i) => tabs[i]?.setAttribute("aria-pressed", String(other === file)));
    this.#revealTab();
    this.#rename.hidden = typeof file?.content !== "string";
    this.#remove.hidden = !file;
    const view = file ? this.#view(file) : h("p", { class: "empty" }, "Add a file, or drop one here.");
    if (view instanceof Editor) view.showIn(this.#body);
    else this.#body.replaceChildren(view);
  }

  /** Unlike scrollIntoView, this never moves the page. */
  #revealTab() {
    const tab = this.#tabs.querySelector('[aria-pressed="true"]')?.getBoundingClientRect();
    const row = this.#tabs.getBoundingClientRect();
    if (!tab || (tab.left >= row.left && tab.right <= row.right)) return;
    this.#tabs.scrollLeft += tab.left - row.left - (row.width - tab.width) / 2;
  }

  #view(file: WorkFile): Editor | HTMLElement {
    const { name, content } = file;
    let view = this.#views.get(file);
    view ??= typeof content === "string" ? this.#newEditor(file, content) : this.#newViewer(name, content);
    this.#views.set(file, view);
    return view;
  }

  #newEditor(file: WorkFile, text: string): Editor {
    const onChange = (edited: string) => {
      file.content = edited;
      this.#events.onChange();
    };
    const editor = new Editor(file.name, text, { onChange, onRun: this.#events.onRun });
    if (this.#extension) editor.extend(this.#extension());
    return editor;
  }

  #newViewer(name: string, content: Blob): HTMLElement {
    const viewer = h("div", { class: "viewer" });
    void isCompiled(name, content).then((isCode) => {
      viewer.append(
        isCode ? new ClassBrowser(name, content, this.#events.onMethod).element : filePreview(name, content),
      );
    });
    return viewer;
  }

  #dropView(file: WorkFile) {
    const view = this.#views.get(file);
    if (view instanceof Editor) view.destroy();
    this.#views.delete(file);
  }

  #askToAdd() {
    const suggestion = `Helper.${this.#chosen?.name.endsWith(".smali") ? "smali" : "java"}`;
    ask("Add a file", "Name", suggestion, "Add", (name) => {
      const objection = objectionTo(name, this.#work.files);
      if (objection) return objection;
      const file = { name, content: skeleton(name, this.#work.files) };
      addFiles(this.#work, [file]);
      this.#changed(file);
      return undefined;
    });
  }

  #askToRename(file: WorkFile) {
    ask("Rename a file", "Name", file.name, "Rename", (name) => {
      if (name === file.name) return undefined;
      const objection = objectionTo(
        name,
        this.#work.files.filter((other) => other !== file),
      );
      if (objection) return objection;
      file.name = name;
      const view = this.#view(file);
      if (view instanceof Editor) view.rename(name);
      this.#changed(file);
      return undefined;
    });
  }

  #changed(chosen: WorkFile) {
    this.show(this.#work, chosen);
    this.#events.onChange();
  }
}
