// Lists and trees that stay quick at any size.
import { button, h } from "../ui/dom.ts";

/** A list grows by this many rows at a time: an obfuscated app has thousands of classes in one package. */
const pageRows = 200;

export function paged<T>(items: T[], row: (item: T) => HTMLElement): HTMLElement[] {
  const rest = items.slice(pageRows);
  const showMore = () => {
    const rows = paged(rest, row);
    more.replaceWith(...rows);
    (rows[0]?.querySelector("summary") ?? rows[0])?.focus();
  };
  const more = button(`Show more of ${rest.length.toLocaleString("en")}`, showMore, { class: "more" });
  return [...items.slice(0, pageRows).map(row), ...(rest.length > 0 ? [more] : [])];
}

/** A branch makes its children when it is first opened, which keeps a tree of any size quick. */
export function branch(label: string, children: () => Node[], open = false): HTMLElement {
  const details = h("details", { open }, h("summary", {}, label));
  const fill = () => details.children.length === 1 && details.append(h("div", {}, ...children()));
  details.addEventListener("toggle", fill);
  if (open) fill();
  return details;
}
