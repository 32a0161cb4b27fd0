import { messageOf } from "../api/errors.ts";
import { button, h } from "../ui/dom.ts";

/** Buttons after a notice, by their labels. */
export type Offers = Record<string, () => unknown>;

/**
 * The two lines above the editor. One tells how the last command went, until the next command or
 * change. The other tells how the project is being saved, for as long as that holds.
 */
export class Notices {
  readonly #command = h("p");
  readonly #saving = h("p");
  readonly element = h("div", { class: "alert", role: "alert" }, this.#saving, this.#command);

  /** Carries out a command, and shows its error if it has one. */
  async attempt(command: () => unknown) {
    this.clear();
    try {
      await command();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown) {
    this.#show(this.#command, "bad", messageOf(error));
  }

  tell(text: string, offers?: Offers) {
    this.#show(this.#command, "note", text, offers);
  }

  clear() {
    this.#command.replaceChildren();
  }

  tellOfSaving(tone: "note" | "bad", text: string, offers: Offers) {
    // A screen reader would repeat it at every key.
    if (this.#saving.firstChild?.textContent !== `${text} `) this.#show(this.#saving, tone, text, offers);
  }

  clearSaving() {
    this.#saving.replaceChildren();
  }

  #show(line: HTMLElement, tone: string, text: string, offers: Offers = {}) {
    const buttons = Object.entries(offers).map(([label, action]) => {
      return button(label, () => this.attempt(action), { class: "quiet" });
    });
    line.className = tone;
    line.replaceChildren(buttons.length > 0 ? `${text} ` : text, ...buttons);
  }
}

/** Names the first few of many. */
export function someOf(names: string[]): string {
  const shown = 3;
  const more = names.length > shown ? ` and ${names.length - shown} more` : "";
  return names.slice(0, shown).join(", ") + more;
}
