import { messageOf } from "../api/errors.ts";
import type { ClassInfo } from "../api/types.ts";
import { splitArgs } from "../ui/args.ts";
import { button, formatSize, h } from "../ui/dom.ts";
import { sharedRuntime } from "../ui/shared-runtime.ts";
import { field, showDialog, textInput } from "./dialog.ts";
import { toFiles } from "./work.ts";

/** A search that finds no more classes than this shows them with their packages open. */
const fewClasses = 50;

export type CallMethod = (method: string, args: string[]) => void;

/** A branch makes its children when it is first opened, which keeps a tree of any size quick. */
function branch(label: string, children: () => Node[], open = false): HTMLElement {
  const details = h("details", { open }, h("summary", {}, label));
  const fill = () => details.children.length === 1 && details.append(h("div", {}, ...children()));
  details.addEventListener("toggle", fill);
  if (open) fill();
  return details;
}

function askArguments(method: string, call: CallMethod) {
  const args = textInput({ placeholder: '42 "two words"' });
  const form = h("form", { class: "row" }, field("Arguments", args), h("button", { class: "primary" }, "Call"));
  const close = showDialog("Call a method", h("p", { class: "code" }, method), form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    close();
    call(method, splitArgs(args.value));
  });
}

function tree(classes: ClassInfo[], call: CallMethod): Node[] {
  const packages = new Map<string, ClassInfo[]>();
  for (const info of classes) {
    const name = info.name.slice(0, Math.max(info.name.lastIndexOf("."), 0));
    if (!packages.get(name)?.push(info)) packages.set(name, [info]);
  }
  const methodNode = (method: string) => button(method.slice(method.indexOf("->") + 2), () => askArguments(method, call), { class: "method" });
  const classNode = ({ name, methods }: ClassInfo) => branch(name.slice(name.lastIndexOf(".") + 1), () => methods.map(methodNode), classes.length === 1);
  return [...packages].map(([name, members]) =>
    branch(`${name || "(default package)"} (${members.length})`, () => members.map(classNode), classes.length <= fewClasses),
  );
}

/** What stands in the editor's place for a binary file: its classes, and a way to call their methods. */
export function classBrowser(name: string, content: Blob, call: CallMethod): HTMLElement {
  const summary = h("p", { class: "status", role: "status" }, `${formatSize(content.size)}. Reading its classes…`);
  const search = textInput({ type: "search", "aria-label": "Search classes", placeholder: "Search classes", hidden: true });
  const list = h("div", { class: "tree code" });

  async function load() {
    const classes = await (await sharedRuntime()).classes({ files: await toFiles([{ name, content }]) });
    const show = () => {
      const query = search.value.trim().toLowerCase();
      const found = classes.filter((info) => info.name.toLowerCase().includes(query));
      const count = `${classes.length.toLocaleString("en")} ${classes.length === 1 ? "class" : "classes"}`;
      summary.textContent = query ? `${found.length.toLocaleString("en")} of ${count}` : `${formatSize(content.size)}, ${count}. Choose a method to call it.`;
      list.replaceChildren(...tree(found, call));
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
