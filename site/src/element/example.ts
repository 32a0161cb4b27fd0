import type { Diagnostic, RunOptions, WrittenFile } from "../api/types.ts";
import { button, h } from "../ui/dom.ts";
import { filePreview } from "../ui/file-preview.ts";
import { WatchedRunner } from "../ui/watched-runner.ts";
import { WrittenFiles } from "../ui/written.ts";
import { fetchFiles, settingsOf } from "./attributes.ts";
import style from "./dex-run.css?inline";
import { Draft, type Author } from "./draft.ts";
import { Panes } from "./panes.ts";
import { Sheet } from "./sheet.ts";
import { isExpected, javaFileName, withoutLayout, type Texts } from "./source.ts";

/** The most output that a `dex-run-end` event carries. */
const maxKeptOutput = 1_000_000;
const mangled =
  'The browser read part of this example as HTML. Write < as &lt;, or put the source in <script type="text/plain">.';

export interface EndDetail {
  /** Absent if the run was stopped, or could not start. */
  exitCode?: number;
  stdout: string;
  /** Absent without an `expected` attribute. */
  passed?: boolean;
  /** Absent if the program wrote no file. */
  written?: WrittenFile[];
}

/** The inside of one <dex-run>. */
export class Example {
  readonly runner = new WatchedRunner(
    () => this.run(),
    () => this.#runStarted(),
  );
  readonly draft: Draft;
  readonly panes?: Panes;
  readonly #host: HTMLElement;
  /** By the names that `Texts` has. */
  readonly #sheets = new Map<string, Sheet>();
  readonly #sources = h("div", { class: "sheets" });
  readonly #verdict = h("span", { class: "verdict", role: "status" });
  readonly #given = h("pre", { class: "given", tabindex: "0", hidden: true });
  readonly #written = new WrittenFiles((name, content) => this.#viewWritten(name, content));
  readonly #preview = h("div");
  #shown: Texts = {};
  /** Whether the example is still as it was when the last run started. If not, that run's findings say nothing. */
  #isAsRun = false;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.draft = new Draft(host, (author) => this.#showTexts(author));
    const { runButton, stopButton, status, console } = this.runner;
    const { resetButton, undoButton, note } = this.draft;
    const bar = h("div", { class: "bar" }, runButton, stopButton, resetButton, undoButton, status, this.#verdict);
    const frame = h("div", { class: "frame", lang: "en" }, this.#sources, this.#given, bar, note);
    frame.append(console.element, this.#written.element, this.#preview);
    if (host.hasAttribute("pane")) {
      const workbench = {
        runner: this.runner,
        options: () => this.#options(),
        mark: (diagnostics: Diagnostic[]) => this.#mark(diagnostics),
        showWritten: (files: WrittenFile[]) => this.#written.show(files),
        reveal: () => {},
      };
      this.panes = new Panes(host, workbench);
      frame.append(this.panes.element);
    }
    host.attachShadow({ mode: "open" }).append(h("style", {}, style), frame);
    console.linkTo({
      files: () => [...this.#sheets.values()].map(({ name }) => name),
      show: (file, line) => {
        const editor = this.#sheetOf(file)?.editor;
        editor?.goTo(line);
        editor?.attend();
      },
    });
    this.#showInput();
    const attributeFilter = ["stdin", "expected", "args", "main", "src", "files", "assertions", "enable-preview"];
    new MutationObserver(() => this.#attributesChanged()).observe(host, { attributeFilter });
  }

  async run(): Promise<EndDetail> {
    const expected = this.#host.getAttribute("expected");
    const { texts } = this.draft;
    let stdout = "";
    this.#emit("dex-run-start", {});
    const result = await this.runner.start(async (runtime, streams) =>
      runtime.run({
        ...streams,
        ...(await this.#options(texts, streams.signal)),
        onStdout(text) {
          if (stdout.length < maxKeptOutput) stdout += text;
          streams.onStdout(text);
        },
      }),
    );
    const detail: EndDetail = { exitCode: result?.exitCode, stdout };
    if (result) {
      this.#mark(result.diagnostics);
      this.#written.show(result.written);
      if (result.written.length > 0) detail.written = result.written;
    }
    if (result && expected !== null) {
      detail.passed = result.exitCode === 0 && isExpected(stdout, expected);
      if (this.#isAsRun) this.#showVerdict(detail.passed);
      if (!detail.passed) this.runner.console.writeLine("note", `Expected:\n${withoutLayout(expected)}`);
    }
    this.#emit("dex-run-end", detail);
    return detail;
  }

  #runStarted() {
    this.#isAsRun = true;
    this.#verdict.textContent = "";
    this.#written.show([]);
    this.#preview.replaceChildren();
  }

  #changed() {
    this.#isAsRun = false;
    this.#verdict.textContent = "";
    this.panes?.changed();
  }

  #showVerdict(passed: boolean) {
    this.#verdict.textContent = passed ? "Pass" : "Fail";
    this.#verdict.className = `verdict ${passed ? "good" : "bad"}`;
  }

  /** Marks errors, and goes to the first. It takes the keyboard only from the example's own controls. */
  #mark(found: Diagnostic[]) {
    const diagnostics = this.#isAsRun ? found : [];
    for (const { name, editor } of this.#sheets.values()) editor?.mark(diagnostics.filter(({ file }) => file === name));
    const [first] = diagnostics;
    if (!first) return;
    const editor = this.#sheetOf(first.file)?.editor;
    editor?.goTo(first.line, first.column);
    if (this.#host.matches(":focus-within")) editor?.attend();
  }

  #sheetOf(file: string): Sheet | undefined {
    return [...this.#sheets.values()].find(({ name }) => name === file);
  }

  async #options(texts = this.draft.texts, signal?: AbortSignal): Promise<RunOptions> {
    // In `List<String>`, the parser sees a tag and the text loses it.
    const hasTags = this.#host.querySelector(":not(script, textarea, pre, code, span)");
    if (hasTags && !this.draft.isEdited) throw new Error(mangled);
    const own = Object.entries(texts).filter(([name, text]) => name || text);
    const files = Object.fromEntries(own.map(([name, text]) => [name || this.#sourceName(text), text]));
    return { ...settingsOf(this.#host), files: { ...files, ...(await fetchFiles(this.#host, signal)) } };
  }

  #sourceName(source: string): string {
    return this.#host.getAttribute("lang") === "smali" ? "Main.smali" : javaFileName(source);
  }

  #attributesChanged() {
    this.#showInput();
    if (!this.#sheets.has("")) this.#arrange(this.#shown);
    this.#verdict.textContent = "";
  }

  #showInput() {
    const stdin = this.#host.getAttribute("stdin");
    this.#given.hidden = !stdin;
    this.#given.replaceChildren(h("span", { class: "status" }, "Input"), h("span", {}, stdin ?? ""));
  }

  #showTexts(author: Author) {
    const { texts } = this.draft;
    if (JSON.stringify(texts) === JSON.stringify(this.#shown)) return;
    const hasSameFiles = Object.keys(texts).join("/") === Object.keys(this.#shown).join("/");
    this.#shown = texts;
    if (!hasSameFiles || !this.#sheets.has("")) this.#arrange(texts);
    for (const [name, sheet] of this.#sheets) sheet.show(name || this.#sourceName(texts[""] ?? ""), texts[name] ?? "");
    this.#changed();
    if (author === "reader") this.#emit("dex-run-change", { source: texts[""] });
  }

  /** Lays out a sheet for each text. An example that only runs its `src` shows that address in place of source. */
  #arrange(texts: Texts) {
    for (const [name, { editor }] of this.#sheets) {
      if (name in texts) continue;
      editor?.destroy();
      this.#sheets.delete(name);
    }
    const src = this.#host.getAttribute("src");
    const parts = Object.entries(texts).flatMap(([name, text]) => {
      if (!name && !text && src && !this.draft.isEdited) return h("div", { class: "source" }, h("pre", {}, src));
      const sheet = this.#sheets.get(name) ?? this.#newSheet(name);
      this.#sheets.set(name, sheet);
      return name ? [h("p", { class: "file-name status" }, name), sheet.element] : sheet.element;
    });
    this.#sources.replaceChildren(...parts);
  }

  #newSheet(name: string): Sheet {
    return new Sheet({
      onRun: () => this.run(),
      onChange: (text) => this.draft.edit(name, text, "reader"),
      onEditor: (file, editor) => name || this.panes?.attach(file, editor),
    });
  }

  #viewWritten(name: string, content: Blob) {
    const close = button("Close", () => this.#preview.replaceChildren());
    this.#preview.replaceChildren(h("p", { class: "file-name status" }, name), filePreview(name, content, close));
  }

  #emit(type: string, detail: object) {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
