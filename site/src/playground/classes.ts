import { messageOf } from "../api/errors.ts";
import type { ClassInfo } from "../api/types.ts";
import { splitArgs } from "../ui/args.ts";
import { button, formatSize, h } from "../ui/dom.ts";
import { sharedRuntime } from "../ui/shared-runtime.ts";
import { field, showDialog, textInput } from "./dialog.ts";
import { toFiles } from "./work.ts";

/** A search that finds no more classes than this shows them with their packages open. */
const fewClasses = 50;

/** What can be done with a method, given in smali's form. */
export interface MethodActions {
  call(method: string, args: string[]): void;
  inspect(method: string): void;
}

/** A branch makes its children when it is first opened, which keeps a tree of any size quick. */
function branch(label: string, children: () => Node[], open = false): HTMLElement {
  const details = h("details", { open }, h("summary", {}, label));
  const fill = () => details.children.length === 1 && details.append(h("div", {}, ...children()));
  details.addEventListener("toggle", fill);
  if (open) fill();
  return details;
}

function askArguments(method: string, actions: MethodActions) {
  const args = textInput({ placeholder: '42 "two words"' });
  const inspect = () => {
    close();
    actions.inspect(method);
  };
  const form = h("form", { class: "row" }, field("Arguments", args), h("button", { class: "primary" }, "Call"), button("See inside", inspect));
  const close = showDialog("Call a method", h("p", { class: "code" }, method), form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    close();
    actions.call(method, splitArgs(args.value));
  });
}

function tree(classes: ClassInfo[], actions: MethodActions): Node[] {
  const packages = new Map<string, ClassInfo[]>();
  for (const info of classes) {
    const name = info.name.slice(0, Math.max(info.name.lastIndexOf("."), 0));
    if (!packages.get(name)?.push(info)) packages.set(name, [info]);
  }
  const methodNode = (method: string) => button(method.slice(method.indexOf("->") + 2), () => askArguments(method, actions), { class: "method" });
  const classNode = ({ name, methods }: ClassInfo) => branch(name.slice(name.lastIndexOf(".") + 1), () => methods.map(methodNode), classes.length === 1);
  return [...packages].map(([name, members]) =>
    branch(`${name || "(default package)"} (${members.length})`, () => members.map(classNode), classes.length <= fewClasses),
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
      const query = search.value.trim().toLowerCase();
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
