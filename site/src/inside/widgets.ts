import { messageOf } from "../api/errors.ts";
import { button, h } from "../ui/dom.ts";
import { followLoading } from "../ui/loading.ts";
import { briefly } from "../ui/signature.ts";
import type { Listing, Row } from "../protocol/inspector.ts";
import { tie } from "./source.ts";

type Child = Node | string;

export const hex = (value: number, digits = 4) => value.toString(16).padStart(digits, "0");
export const count = (n: number, noun: string, plural = `${noun}s`) =>
  `${n.toLocaleString("en")} ${n === 1 ? noun : plural}`;
export const note = (...text: Child[]) => h("p", { class: "note" }, ...text);
export const toolbar = (...controls: Child[]) => h("div", { class: "toolbar" }, ...controls);

/** A titled part of a pane, with facts about it beside the title. */
export function part(title: string, facts: string, ...content: Child[]): HTMLElement {
  return h(
    "div",
    { class: "part" },
    h("div", { class: "title" }, h("h3", {}, title), h("span", { class: "note" }, facts)),
    ...content,
  );
}

/** A region that scrolls by itself, and so must take the keyboard's focus. */
export function scroller(label: string, ...content: Child[]): HTMLElement {
  return h("div", { class: "scroll", tabindex: "0", role: "group", "aria-label": label }, ...content);
}

export function table(headings: string[], rows: HTMLElement[]): HTMLElement {
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)))),
    h("tbody", {}, ...rows),
  );
}

export function cells(attributes: Record<string, string>, ...content: Child[]): HTMLElement {
  return h("tr", attributes, ...content.map((child) => h("td", {}, child)));
}

export function checkbox(label: string, checked: boolean, onChange: (checked: boolean) => void): HTMLElement {
  const input = h("input", { type: "checkbox", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "check" }, input, label);
}

/** A row of buttons of which one is pressed. */
export function choice<T extends string>(
  label: string,
  options: readonly T[],
  chosen: T,
  onChange: (option: T) => void,
): HTMLElement {
  const buttons = options.map((option) => {
    const choose = () => {
      buttons.forEach((other, i) => other.setAttribute("aria-pressed", String(options[i] === option)));
      onChange(option);
    };
    return button(option, choose, { "aria-pressed": String(option === chosen) });
  });
  return h("div", { class: "choice", role: "group", "aria-label": label }, ...buttons);
}

/** A button that can be turned off without losing the focus, which stepping by keyboard needs. */
export function action(
  label: string,
  onClick: () => unknown,
  attributes: Record<string, string> = {},
): HTMLButtonElement {
  const element: HTMLButtonElement = button(
    label,
    () => element.getAttribute("aria-disabled") === "true" || onClick(),
    attributes,
  );
  return element;
}

export function enable(element: HTMLElement, enabled: boolean) {
  element.setAttribute("aria-disabled", String(!enabled));
}

/** An instruction, with its mnemonic set off. */
function instruction(text: string): HTMLElement {
  const [, indent = "", mnemonic = "", rest = ""] = /^(\s*)(\S*)([^]*)$/.exec(text) ?? [];
  return h("span", { class: "text" }, indent, h("b", {}, mnemonic), rest);
}

export function listingRow(row: Row, address: string): HTMLElement {
  return h(
    "div",
    { class: "line", "data-address": String(row.address), ...tie(row) },
    h("span", { class: "address" }, address),
    instruction(row.text),
  );
}

/** A row of dex or JVM code. Its full text is its tooltip. */
export function bytecodeRow(row: Row, address: string): HTMLElement {
  const line = listingRow({ ...row, text: briefly(row.text) }, address);
  line.title = row.text;
  return line;
}

export function listing(label: string, { rows, notes = [] }: Listing, address: (value: number) => string): HTMLElement {
  const lines = rows.map((row) => bytecodeRow(row, address(row.address)));
  return scroller(
    label,
    h("div", { class: "listing" }, ...lines, ...notes.map((text) => h("div", { class: "line note" }, text))),
  );
}

/** Where each scroller within an element stands, by its name. */
type ScrollPositions = Map<string | null, { top: number; left: number }>;

function scrollPositions(root: Element): ScrollPositions {
  const positions: ScrollPositions = new Map();
  for (const scroller of root.querySelectorAll(".scroll")) {
    positions.set(scroller.getAttribute("aria-label"), { top: scroller.scrollTop, left: scroller.scrollLeft });
  }
  return positions;
}

function restoreScroll(root: Element, positions: ScrollPositions | undefined) {
  for (const scroller of root.querySelectorAll(".scroll")) {
    const position = positions?.get(scroller.getAttribute("aria-label"));
    if (position) scroller.scrollTo(position);
  }
}

/** Changes what is in an element. A scroller then stands where the one of its name stood. */
export function keepingScroll(root: Element, change: () => void) {
  const positions = scrollPositions(root);
  change();
  restoreScroll(root, positions);
}

/** Shows one thing at a time in an element, and puts each back where it was scrolled to. */
export class ScrollMemory<Key> {
  readonly #root: Element;
  readonly #positions = new Map<Key, ScrollPositions>();
  #shown?: Key;

  constructor(root: Element) {
    this.#root = root;
  }

  /** Content without a key starts at its top. */
  show(key: Key | undefined, content: Child[]) {
    if (this.#shown !== undefined) this.#positions.set(this.#shown, scrollPositions(this.#root));
    this.#shown = key;
    this.#root.replaceChildren(...content);
    if (key !== undefined) restoreScroll(this.#root, this.#positions.get(key));
  }
}

/** A place for content that takes time. It keeps what it shows until the latest `fill` is ready. */
export class Slot {
  readonly element = h("div", { class: "slot" });
  readonly #memory = new ScrollMemory<string>(this.element);
  #latest = 0;
  #waiting?: HTMLElement;

  /** Content with the `key` of earlier content is scrolled as that was. */
  async fill(make: () => Promise<Child[]>, key?: string) {
    const turn = ++this.#latest;
    this.element.setAttribute("aria-busy", "true");
    const waiting = note();
    if (!this.element.hasChildNodes() || this.#waiting?.parentNode)
      this.element.replaceChildren((this.#waiting = waiting));
    const unfollow = followLoading((text) => (waiting.textContent = text || "Working…"));
    const content = await make().catch((error: unknown) =>
      // A worker is closed because the files have changed, and then another fill is on its way.
      error instanceof DOMException && error.name === "AbortError"
        ? undefined
        : [h("pre", { class: "problem", role: "alert" }, messageOf(error))],
    );
    unfollow();
    if (turn !== this.#latest || !content) return;
    this.element.removeAttribute("aria-busy");
    this.#memory.show(key, content);
    this.element.dispatchEvent(new Event("filled", { bubbles: true }));
  }
}
