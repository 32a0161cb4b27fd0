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
  const { owner, name, parameters, result } = signatureOf(method);
  if (name === "<clinit>") {
    // It runs by itself, so it cannot be called.
    const row = button("static ", () => actions.inspect(method), { title: "See inside the static initialiser" });
    row.append(h("b", {}, "initialiser"));
    return row;
  }
  const isConstructor = name === "<init>";
  const before = isConstructor ? "new " : `${isStatic ? "static " : ""}${result} `;
  const row = button(before, () => showCallForm(method, isStatic, actions));
  row.append(h("b", {}, isConstructor ? owner : name), `(${parameters.join(", ")})`);
  return row;
}

/** Keeps the methods of a class whose names hold a text. */
function withMethods(info: ClassInfo, text: string): ClassInfo {
  const nameOf = (method: string) => method.slice(method.indexOf("->") + 2, method.lastIndexOf("(")).toLowerCase();
  const matches = info.methods.map((method) => nameOf(method).includes(text));
  const isKept = (_: unknown, i: number) => matches[i];
  return { ...info, methods: info.methods.filter(isKept), static: info.static.filter(isKept) };
}

/**
 * Finds classes by a part of their name, or else methods, as `Class.method` or `method`. A name may
 * be pasted from smali or a stack trace, and a nested class's may have a dot in place of its `$`.
 */
function searchIn(classes: ClassInfo[], typed: string): { found: ClassInfo[]; byMethod: boolean } {
  const dotted = (name: string) => name.replace(/[/$#]|::/g, ".").toLowerCase();
  const query = typed
    .replace(/\(.*/s, "")
    .replace(/^L(.*);->/, "$1.")
    .replace(/^L(.*);$/, "$1");
  const named = classes.filter(({ name }) => dotted(name).includes(dotted(query)));
  const [, owner = "", method = ""] = /^(?:(.*)(?:[.#]|::))?(.*)$/s.exec(query) ?? [];
  const withMethod = (owners: ClassInfo[]) =>
    owners.map((info) => withMethods(info, method.toLowerCase())).filter(({ methods }) => methods.length > 0);
  if (named.length > 0 && !typed.includes("->")) return { found: named, byMethod: false };
  return { found: withMethod(classes.filter(({ name }) => dotted(name).endsWith(dotted(owner)))), byMethod: true };
}

function tree(classes: ClassInfo[], showsMethods: boolean, actions: MethodActions): Node[] {
  const packages = new Map<string, ClassInfo[]>();
  for (const info of classes) {
    const name = info.name.slice(0, Math.max(info.name.lastIndexOf("."), 0));
    if (!packages.get(name)?.push(info)) packages.set(name, [info]);
  }
  const methodRows = (info: ClassInfo) =>
    info.methods.length === 0
      ? [h("p", { class: "status" }, "no methods")]
      : paged([...info.methods.entries()], ([i, method]) => methodRow(method, info.static[i] ?? false, actions));
  const classRow = (info: ClassInfo) =>
    branch(info.name.slice(info.name.lastIndexOf(".") + 1), () => methodRows(info), showsMethods);
  return paged([...packages], ([name, members]) =>
    branch(
      `${name || "(default package)"} (${members.length.toLocaleString("en")})`,
      () => paged(members, classRow),
      classes.length <= fewClasses || packages.size === 1,
    ),
  );
}

/** What stands in the editor's place for a binary file: its classes, and a way to call their methods. */
export function classBrowser(name: string, content: Blob, actions: MethodActions): HTMLElement {
  const summary = h("p", { class: "status", role: "status" }, `${formatSize(content.size)}. Reading its classes…`);
  const placeholder = "Search classes, or Class.method";
  const search = textInput({ type: "search", "aria-label": "Search classes", placeholder, hidden: true });
  const list = h("div", { class: "tree code" });

  async function load() {
    const classes = await (await sharedRuntime()).classes({ files: await toFiles([{ name, content }]) });
    const show = () => {
      const query = search.value.trim();
      const { found, byMethod } = searchIn(classes, query);
      const count = `${classes.length.toLocaleString("en")} ${classes.length === 1 ? "class" : "classes"}`;
      summary.textContent = query
        ? `${found.length.toLocaleString("en")} of ${count}`
        : `${formatSize(content.size)}, ${count}. Choose a method to call it, or to see inside it.`;
      list.replaceChildren(...tree(found, found.length <= (byMethod ? fewClasses : 1), actions));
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
