import type { Files, RunOptions, Tier } from "../api/types.ts";
import { splitArgs } from "../ui/args.ts";
import { h } from "../ui/dom.ts";
import type { Editor } from "../ui/editor.ts";
import { Runner } from "../ui/runner.ts";
import style from "./dex-run.css?inline";
import { Panes } from "./panes.ts";
import { dedent, javaFileName, sameOutput } from "./source.ts";

/** The most output that a `dex-run-end` event carries. */
const maxKeptOutput = 1_000_000;
const mangled = "The browser read part of this example as HTML. Write < as &lt;, or put the source in <script type=\"text/plain\">.";

export interface EndDetail {
  /** Absent if the run was stopped, or could not start. */
  exitCode?: number;
  stdout: string;
  /** Absent without an `expected` attribute. */
  passed?: boolean;
}

/** The inside of one <dex-run>. */
export class Example {
  readonly runner = new Runner(() => this.run());
  readonly panes?: Panes;
  readonly #host: HTMLElement;
  readonly #pane = h("div", { class: "source" });
  readonly #verdict = h("span", { class: "verdict", role: "status" });
  readonly #given = h("pre", { class: "given", tabindex: "0", hidden: true });
  #editor?: Editor;
  #text = "";

  constructor(host: HTMLElement) {
    this.#host = host;
    const { runButton, stopButton, status, console } = this.runner;
    const bar = h("div", { class: "bar" }, runButton, stopButton, status, this.#verdict);
    const frame = h("div", { class: "frame", lang: "en" }, this.#pane, this.#given, bar, console.element);
    if (host.hasAttribute("pane")) {
      this.panes = new Panes(host, { runner: this.runner, options: () => this.#options(), mark: (diagnostics) => this.#editor?.mark(diagnostics), reveal: () => {} });
      frame.append(this.panes.element);
    }
    host.attachShadow({ mode: "open" }).append(h("style", {}, style), frame);
    this.#readContent();
    // The content may still be on its way, from the parser or from a script.
    new MutationObserver(() => this.#readContent()).observe(host, { childList: true, characterData: true, subtree: true });
    this.#showInput();
    new MutationObserver(() => this.#showInput()).observe(host, { attributeFilter: ["stdin"] });
  }

  async run(): Promise<EndDetail> {
    const expected = this.#attribute("expected");
    let stdout = "";
    this.#verdict.textContent = "";
    this.#emit("dex-run-start", {});
    const result = await this.runner.start(async (runtime, streams) =>
      runtime.run({
        ...streams,
        ...(await this.#options(streams.signal)),
        onStdout(text) {
          if (stdout.length < maxKeptOutput) stdout += text;
          streams.onStdout(text);
        },
      }),
    );
    const detail: EndDetail = { exitCode: result?.exitCode, stdout };
    this.#editor?.mark(result?.diagnostics ?? []);
    if (result && expected !== undefined) {
      detail.passed = result.exitCode === 0 && sameOutput(stdout, expected);
      this.#verdict.textContent = detail.passed ? "Pass" : "Fail";
      this.#verdict.className = `verdict ${detail.passed ? "good" : "bad"}`;
      if (!detail.passed) this.runner.console.writeLine("note", `Expected:\n${expected}`);
    }
    this.#emit("dex-run-end", detail);
    return detail;
  }

  #attribute(name: string): string | undefined {
    return this.#host.getAttribute(name) ?? undefined;
  }

  async #options(signal?: AbortSignal): Promise<RunOptions> {
    const stdin = this.#attribute("stdin");
    return {
      files: await this.#files(signal),
      mainClass: this.#attribute("main"),
      args: splitArgs(this.#attribute("args") ?? ""),
      tier: this.#attribute("tier") as Tier | undefined,
      ...(stdin === undefined ? {} : { stdin }),
    };
  }

  #fileName(text: string): string {
    return this.#host.getAttribute("lang") === "smali" ? "Main.smali" : javaFileName(text);
  }

  #showInput() {
    const stdin = this.#attribute("stdin");
    this.#given.hidden = !stdin;
    this.#given.replaceChildren(h("span", { class: "status" }, "Input"), h("span", {}, stdin ?? ""));
  }

  #readContent() {
    const text = (this.#text = dedent(this.#host.textContent ?? ""));
    this.#editor?.destroy();
    this.#editor = undefined;
    this.panes?.changed();
    this.#pane.replaceChildren(h("pre", {}, text || (this.#host.getAttribute("src") ?? "")));
    if (text === "") return;
    // Until the editor arrives, or if it never does, the example can be read and run.
    import("../ui/editor.ts").then(
      ({ Editor }) => {
        if (this.#editor || text !== this.#text) return;
        this.#editor = new Editor(this.#fileName(text), text, { onRun: () => this.run(), onChange: () => this.panes?.changed() });
        this.panes?.attach(this.#fileName(text), this.#editor);
        this.#editor.showIn(this.#pane);
      },
      () => {},
    );
  }

  async #files(signal?: AbortSignal): Promise<Files> {
    const files: Files = {};
    const text = this.#editor?.text ?? this.#text;
    // In `List<String>`, the parser sees a tag and the text loses it.
    if (text === this.#text && this.#host.querySelector(":not(script, textarea, pre, code, span)")) throw new Error(mangled);
    if (text) files[this.#fileName(text)] = text;
    const src = this.#host.getAttribute("src");
    if (src) {
      const url = new URL(src, this.#host.baseURI);
      const response = await fetch(url, { signal }).catch((cause: unknown) => {
        throw new Error(`${src}: could not be fetched`, { cause });
      });
      if (!response.ok) throw new Error(`${src}: HTTP status ${response.status}`);
      const name = url.pathname.startsWith("/") ? url.pathname.slice(url.pathname.lastIndexOf("/") + 1) : "";
      files[decodeURIComponent(name) || "app.dex"] = await response.arrayBuffer();
    }
    return files;
  }

  #emit(type: string, detail: object) {
    this.#host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
