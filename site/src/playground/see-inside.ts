import type { Inside } from "../inside/inside.ts";
import type { Workbench } from "../inside/program.ts";
import type { FilesPane } from "./files.ts";

/** Opens the panes beside the editor, and closes them. Their code loads when they are first opened. */
export class SeeInside {
  /** Absent until then. */
  panes?: Inside;
  readonly #parent: HTMLElement;
  readonly #files: FilesPane;
  readonly #workbench: Workbench;

  constructor(parent: HTMLElement, files: FilesPane, workbench: Workbench) {
    this.#parent = parent;
    this.#files = files;
    this.#workbench = workbench;
  }

  get isOpen(): boolean {
    return this.panes?.element.isConnected ?? false;
  }

  /** Opens them on a method, if one is given. */
  async open(method?: string) {
    const { Inside } = await import("../inside/inside.ts");
    if (!this.panes) {
      const panes = (this.panes = new Inside(this.#workbench));
      panes.element.classList.add("pane");
      this.#files.extend((name) => panes.extension(name));
    }
    if (!this.isOpen) this.#parent.append(this.panes.element);
    if (method) this.panes.showMethod(method);
    else this.panes.show();
  }

  close() {
    this.panes?.element.remove();
  }
}
