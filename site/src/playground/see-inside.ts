import type { Inside } from "../inside/inside.ts";
import type { Workbench } from "../inside/program.ts";
import { button } from "../ui/dom.ts";
import type { FilesPane } from "./files.ts";

/** The button that opens the panes beside the editor. Their code loads on its first press. */
export class SeeInside {
  readonly button: HTMLElement;
  /** Absent until the panes have been opened. */
  panes?: Inside;
  #open = false;

  constructor(parent: HTMLElement, files: FilesPane, workbench: Workbench, attempt: (action: () => unknown) => unknown) {
    const toggle = async () => {
      const { Inside } = await import("../inside/inside.ts");
      if (!this.panes) {
        const panes = (this.panes = new Inside(workbench));
        panes.element.classList.add("pane");
        files.extend((name) => panes.extension(name));
      }
      this.#open = !this.#open;
      this.button.setAttribute("aria-pressed", String(this.#open));
      if (this.#open) {
        parent.append(this.panes.element);
        this.panes.show();
      } else {
        this.panes.element.remove();
      }
    };
    this.button = button("See inside", () => attempt(toggle), { class: "see-inside", "aria-pressed": "false" });
  }
}
