import { messageOf } from "../api/errors.ts";
import type { ClassInfo } from "../api/types.ts";
import { button, formatSize, h } from "../ui/dom.ts";
import { sharedRuntime } from "../ui/shared-runtime.ts";
import { signatureOf } from "../ui/signature.ts";
import { showCallForm, type MethodActions } from "./call-form.ts";
import { textInput } from "./dialog.ts";
import { toFiles } from "./work.ts";

/** A search that finds no more classes than this shows them with their packages open. */
const fewClasses = 50;
/** A list grows by this many rows at a time: an obfuscated app has thousands of classes in one package. */
const pageRows = 200;

function paged<T>(items: T[], row: (item: T) => HTMLElement): HTMLElement[] {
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
function branch(label: string, children: () => Node[], open = false): HTMLElement {
  const details = h("details", { open }, h("summary", {}, label));
  const fill = () => details.children.length === 1 && details.append(h("div", {}, ...children()));
  details.addEventListener("toggle", fill);
  if (open) fill();
  return details;
}

function methodRow(method: string, isStatic: boolean, actions: MethodActions): HTMLElement {
  const { name, parameters, result } = signatureOf(method);
  const row = button(`${isStatic ? "static " : ""}${result} `, () => showCallForm(method, isStatic, actions));
  row.append(h("b", {}, name), `(${parameters.join(", ")})`);
  return row;
}

function tree(classes: ClassInfo[], actions: MethodActions): Node[] {
  const packages = new Map<string, ClassInfo[]>();
  for (const info of classes) {
    const name = info.name.slice(0, Math.max(info.name.lastIndexOf("."), 0));
    if (!packages.get(name)?.push(info)) packages.set(name, [info]);
  }
  const methodRows = (info: ClassInfo) =>
    info.methods.length === 0 ? [h("p", { class: "status" }, "no methods")] : paged([...info.methods.entries()], ([i, method]) => methodRow(method, info.static[i] ?? false, actions));
  const classRow = (info: ClassInfo) => branch(info.name.slice(info.name.lastIndexOf(".") + 1), () => methodRows(info), classes.length === 1);
  return paged([...packages], ([name, members]) =>
    branch(`${name || "(default package)"} (${members.length.toLocaleString("en")})`, () => paged(members, classRow), classes.length <= fewClasses || packages.size === 1),
  );
}

/** What stands in the editor's place for a binary file: its classes, and a way to call their methods. */
export function classBrowser(name: string, content: Blob, actions: MethodActions): HTMLElement {
  const summary = h("p", { class: "status", role: "status" }, `${formatSize(content.size)}. Reading its classes…`);
  const search = textInput({ type: "search", "aria-label": "Search classes", placeholder: "Search classes", hidden: true });
  const list = h("div", { class: "tree code" });

  async function load() {
    const classes = await (await sharedRuntime()).classes({ files: await toFiles([{ name, content }]) });
    const show = () => {
      // A name may be pasted from smali.
      const query = search.value.trim().replace(/^L(.*);.*/, "$1").replaceAll("/", ".").toLowerCase();
      const found = classes.filter((info) => info.name.toLowerCase().includes(query));
      const count = `${classes.length.toLocaleString("en")} ${classes.length === 1 ? "class" : "classes"}`;
      summary.textContent = query ? `${found.length.toLocaleString("en")} of ${count}` : `${formatSize(content.size)}, ${count}. Choose a method to call it, or to see inside it.`;
      list.replaceChildren(...tree(found, actions));
    };
    search.addEventListener("input", show);
    search.hidden = false;
    show();
  }
  load().catch((error: unknown) => {
    summary.textContent = messageOf(error);
    summary.classList.add("bad");
  });
  return h("div", { class: "classes" }, search, summary, list);
}
