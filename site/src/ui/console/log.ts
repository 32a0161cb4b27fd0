// Keeps an element like the screen, at a cost that no flood can raise.
import { h } from "../dom.ts";
import { drawRow, type Sources } from "./rows.ts";
import type { Row } from "./screen.ts";

/** What an element costs to draw, in characters. */
const rowCost = 30;
/** How far from the end, in pixels, still counts as being there. */
const nearEnd = 32;

/** The scrolling element that shows the rows. It follows new output, unless the reader has scrolled up. */
export class Log {
  readonly element = h("pre", { class: "log", role: "log", "aria-label": "Console", tabindex: "0" });
  sources?: Sources;
  readonly #drawn = new Map<Row, HTMLElement>();
  /** Where following last left the scroll bar. */
  #followedTo = 0;

  constructor() {
    // A phone's keyboard makes the console smaller just when there is a prompt to read.
    new ResizeObserver(() => this.#isFollowing(1) && this.follow()).observe(this.element);
  }

  /**
   * Draws what has changed, from the last row up, until about `budget` characters are spent. So the
   * part of a flood that will be dropped unseen is never drawn. Says whether it drew everything.
   */
  draw(rows: readonly Row[], budget: number): boolean {
    const following = this.#isFollowing();
    const shown = rows.filter((row) => row.ending || row.cells.length > 0);
    this.#removeAllBut(new Set(shown));
    let below: HTMLElement | null = null;
    for (const row of shown.reverse()) {
      if (budget <= 0) break;
      if (row.changed) budget -= rowCost + row.cells.length;
      below = this.#update(row, below);
    }
    if (following) this.follow();
    return budget > 0;
  }

  follow() {
    this.element.scrollTop = this.element.scrollHeight;
    this.#followedTo = this.element.scrollTop;
  }

  /** Scrolls back to a row that following has pushed out of sight. */
  reveal(row: Row) {
    const element = this.#drawn.get(row);
    if (element && this.#isFollowing()) this.element.scrollTop = Math.min(this.element.scrollTop, element.offsetTop);
  }

  #isFollowing(margin = nearEnd): boolean {
    const { scrollTop, scrollHeight, clientHeight } = this.element;
    return Math.abs(scrollTop - this.#followedTo) < 1 || scrollHeight - scrollTop - clientHeight < margin;
  }

  #removeAllBut(kept: Set<Row>) {
    for (const [row, element] of this.#drawn) {
      if (kept.has(row)) continue;
      element.remove();
      this.#drawn.delete(row);
    }
  }

  /** Leaving the other rows alone keeps the reader's selection, and lets a screen reader announce only what is new. */
  #update(row: Row, below: HTMLElement | null): HTMLElement {
    let element = this.#drawn.get(row);
    if (!element) {
      element = this.element.insertBefore(h("div", { class: "log-row" }), below);
      this.#drawn.set(row, element);
    }
    if (row.changed) element.replaceChildren(...drawRow(row, this.sources));
    row.changed = false;
    return element;
  }
}
