import { fromBase64 } from "../../api/values.ts";
import { h } from "../../ui/dom.ts";
import type { Field, Page } from "../../protocol/inspector.ts";
import { scrollTo, tie } from "../source.ts";
import { count, hex, scroller } from "../widgets.ts";
import { explain } from "./encodings.ts";

const bytesPerRow = 8;

/** The bytes of a page as rows, and an element for each. */
function hexView(start: number, bytes: number[]): { rows: HTMLElement[]; elements: HTMLElement[] } {
  const elements = bytes.map((byte) => h("span", {}, hex(byte, 2)));
  const rows: HTMLElement[] = [];
  for (let offset = start - (start % bytesPerRow); offset < start + bytes.length; offset += bytesPerRow) {
    const indices = Array.from({ length: bytesPerRow }, (_, i) => offset + i - start);
    const text = indices
      .map((i) => bytes[i])
      .map((byte) => (byte === undefined ? " " : byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : "·"));
    const row = h("span", { class: "hex" }, ...indices.map((i) => elements[i] ?? h("span")));
    rows.push(
      h(
        "div",
        { class: "line" },
        h("span", { class: "address" }, hex(offset, 6)),
        row,
        h("span", { class: "address ascii" }, text.join("")),
      ),
    );
  }
  return { rows, elements };
}

/** A page's fields beside its bytes. Choosing either shows the other, and how the one encodes the other. */
export function pageView(page: Page, chosenOffset?: number): HTMLElement[] {
  const bytes = [...fromBase64(page.bytes)];
  const { rows, elements } = hexView(page.offset, bytes);
  const slice = <T>(all: T[], { offset, length }: Field) =>
    all.slice(offset - page.offset, offset - page.offset + length);
  const detail = h("div", { class: "detail", role: "status" });
  const options: { field: Field; element: HTMLElement }[] = [];
  let chosen = -1;

  function choose(index: number) {
    const option = options[index];
    if (!option || index === chosen) return;
    for (const [at, on] of [
      [chosen, false],
      [index, true],
    ] as const) {
      const { field, element } = options[at] ?? {};
      element?.setAttribute("aria-selected", String(on));
      if (field) for (const byte of slice(elements, field)) byte.classList.toggle("chosen", on);
    }
    chosen = index;
    const { field, element } = option;
    list.setAttribute("aria-activedescendant", element.id);
    const title = h(
      "p",
      {},
      h("b", {}, field.name),
      h("span", { class: "note" }, ` · ${field.encoding}, ${count(field.length, "byte")} at 0x${hex(field.offset, 1)}`),
    );
    detail.replaceChildren(title, ...explain(field, slice(bytes, field)));
    scrollTo(element);
    scrollTo(slice(elements, field)[0]);
  }

  const groups = page.items.map(({ title, fields, cut }) => {
    const lines = fields.map((field) => {
      const index = options.length;
      const element = h(
        "div",
        { class: "line", role: "option", id: `dex-field-${index}`, "aria-selected": "false", ...tie(field) },
        h("span", { class: "field-name" }, field.name),
        h("span", { class: "text" }, field.value),
      );
      for (const target of [element, ...slice(elements, field)]) target.addEventListener("click", () => choose(index));
      for (const byte of slice(elements, field)) {
        byte.className = index % 2 ? "odd" : "even";
        for (const [name, value] of Object.entries(tie(field))) byte.setAttribute(name, value);
      }
      options.push({ field, element });
      return element;
    });
    const heading = h("div", { class: "item-title", "aria-hidden": "true" }, cut ? `${title} (only its start)` : title);
    return h(
      "div",
      { role: "group", "aria-label": title, class: title.startsWith("#") ? "item numbered" : "item" },
      heading,
      h("div", {}, ...lines),
    );
  });
  const list = h("div", { class: "scroll fields", role: "listbox", tabindex: "0", "aria-label": "Fields" }, ...groups);
  list.style.setProperty("--names", `${Math.max(...options.map(({ field }) => field.name.length))}ch`);
  list.addEventListener("keydown", (event) => {
    const to = { ArrowUp: chosen - 1, ArrowDown: chosen + 1, Home: 0, End: options.length - 1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    choose(to);
  });
  choose(
    Math.max(
      0,
      options.findIndex(({ field }) => field.offset === chosenOffset),
    ),
  );
  return [h("div", { class: "over-hex" }, list, scroller("Bytes", h("div", { class: "listing" }, ...rows))), detail];
}
