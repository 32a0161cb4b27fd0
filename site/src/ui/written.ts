import { messageOf } from "../api/errors.ts";
import type { WrittenFile } from "../api/types.ts";
import { button, h } from "./dom.ts";
import { downloadZip } from "./download.ts";

/** A program may write thousands. The zip has them all. */
const maxListed = 50;

export type ViewFile = (name: string, content: Blob) => void;

/** The row of the files that a run wrote. It is hidden if there are none. */
export class WrittenFiles {
  readonly element = h("div", { class: "written", role: "group", hidden: true });
  readonly #view: ViewFile;

  readonly #verb: string;

  constructor(view: ViewFile, label = "Written files", verb = "Wrote") {
    this.#view = view;
    this.#verb = verb;
    this.element.ariaLabel = label;
  }

  show(written: WrittenFile[]) {
    const files = written.map(({ name, bytes }) => ({ name, content: new Blob([bytes]) }));
    const listed = files.slice(0, maxListed).map(({ name, content }) => button(name, () => this.#view(name, content)));
    this.element.hidden = files.length === 0;
    this.element.replaceChildren(h("span", { class: "status" }, this.#verb), ...listed);
    if (files.length < 2) return;
    const problem = h("span", { class: "bad", role: "status" });
    const report = (error: unknown) => (problem.textContent = messageOf(error));
    const all = button(`Download all (${files.length})`, () => downloadZip("written.zip", files).catch(report));
    this.element.append(all, problem);
  }
}
