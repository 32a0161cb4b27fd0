import { button, h } from "../ui/dom.ts";
import { showDialog } from "./dialog.ts";
import { example } from "./examples.ts";
import { deleteSaved, listSaved, type Summary } from "./store.ts";
import type { Work } from "./work.ts";

interface Actions {
  start: (work: Work) => void;
  open: (id: string) => unknown;
}

/** The dialog that starts new work, and opens or deletes saved work. */
export function showProjects(currentId: string, { start, open }: Actions) {
  const choice = (label: string, action: () => unknown, style = "") =>
    button(label, () => (close(), action()), { class: style });

  function row({ id, savedAt, names }: Summary) {
    const title = names.slice(0, 3).join(", ") + (names.length > 3 ? ", …" : "") || "No files";
    const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const remove = (): unknown => confirm(`Delete ${title}? This cannot be undone.`) && deleteSaved(id).then(() => item.remove());
    const last = id === currentId ? h("span", { class: "status" }, "open") : button("Delete", remove, { class: "quiet" });
    const item = h("li", {}, choice(title, () => open(id), "title"), h("span", { class: "status" }, when), last);
    return item;
  }

  const starters = h("div", { class: "row" }, choice("New Java project", () => start(example("java"))), choice("New smali project", () => start(example("smali"))));
  const saved = h("ul", { class: "projects" });
  const close = showDialog("Projects", starters, h("p", { class: "status" }, "Your work is saved in this browser as you type."), saved);
  saved.append(...listSaved().map(row));
}
