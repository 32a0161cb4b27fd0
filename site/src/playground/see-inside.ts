import type { Inside } from "../inside/inside.ts";
import type { Workbench } from "../inside/program.ts";
import { button } from "../ui/dom.ts";
import { lazily } from "../ui/loading.ts";
import type { FilesPane } from "./files.ts";

/** Opens the panes beside the editor, and closes them. Their code loads when they are first opened. */
export class SeeInside {
  /** Absent until then. */
  panes?: Inside;
  readonly button: HTMLButtonElement;
  readonly #parent: HTMLElement;
  readonly #files: FilesPane;
  readonly #workbench: Workbench;

  constructor(parent: HTMLElement, files: FilesPane, onOpen: () => unknown, workbench: Workbench) {
    this.#parent = parent;
    this.#files = files;
    this.#workbench = workbench;
    this.button = button("See inside", () => (this.panes?.element.isConnected ? this.#close() : onOpen()), {
      class: "see-inside",
      "aria-pressed": "false",
    });
  }

  async open(): Promise<Inside> {
    const { Inside } = await lazily(import("../inside/inside.ts"));
    if (!this.panes) {
      const panes = (this.panes = new Inside(this.#workbench));
      panes.element.classList.add("pane");
      this.#files.extend(() => panes.extension());
    }
    if (!this.panes.element.isConnected) this.#parent.append(this.panes.element);
    this.button.ariaPressed = "true";
    return this.panes;
  }

  #close() {
    this.panes?.element.remove();
    this.button.ariaPressed = "false";
  }
}
