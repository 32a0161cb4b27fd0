import { messageOf } from "../api/errors.ts";
import type { Inside } from "../inside/inside.ts";
import type { Workbench } from "../inside/program.ts";
import { h } from "../ui/dom.ts";
import type { Editor } from "../ui/editor.ts";
import { lazily } from "../ui/loading.ts";
import style from "./panes.css?inline";

/** The panes that a <dex-run> asks for with `pane`. Their code and the runtime load when they first come into view. */
export class Panes {
  readonly #style = h("style", {}, style);
  readonly element = h("div", { class: "panes" }, this.#style);
  #inside?: Inside;
  #editing?: { file: string; editor: Editor };
  readonly #host: HTMLElement;

  constructor(host: HTMLElement, workbench: Workbench) {
    this.#host = host;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      this.#load(workbench).catch((error: unknown) =>
        this.element.replaceChildren(h("p", { class: "bar bad", role: "alert" }, messageOf(error))),
      );
    });
    observer.observe(host);
  }

  /** Ties the example's editor to the panes. */
  attach(file: string, editor: Editor) {
    this.#editing = { file, editor };
    const lines = this.#words("breakpoints").map(Number).filter(Number.isInteger);
    this.#inside?.setBreakpoints(lines.map((line) => ({ file, line })));
    if (this.#inside) editor.extend(this.#inside.extension());
  }

  changed() {
    this.#inside?.changed();
  }

  release() {
    this.#inside?.release();
  }

  #words(attribute: string): string[] {
    return this.#host.getAttribute(attribute)?.match(/[^\s,]+/g) ?? [];
  }

  async #load(workbench: Workbench) {
    const { Inside } = await lazily(import("../inside/inside.ts"));
    const panes = this.#words("pane");
    this.#inside = new Inside(workbench, {
      panes: panes.length > 0 ? panes : undefined,
      method: this.#host.getAttribute("method") ?? undefined,
    });
    this.element.replaceChildren(this.#style, this.#inside.element);
    if (this.#editing) this.attach(this.#editing.file, this.#editing.editor);
    this.#inside.show();
  }
}
