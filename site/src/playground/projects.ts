import { messageOf } from "../api/errors.ts";
import { button, h } from "../ui/dom.ts";
import { storageProblem } from "../ui/storage.ts";
import type { Desk } from "./desk.ts";
import { field, showDialog, textInput } from "./dialog.ts";
import type { FilePicker } from "./drop.ts";
import { example } from "./examples.ts";
import { downloadProject } from "./exports.ts";
import { someOf, type Notices } from "./notices.ts";
import { daysKept, eraseRemoved, listSaved, removeSaved, restoreSaved, shelves, type Summary } from "./store.ts";
import type { RemovedFile } from "./work.ts";

const when = (time: number) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The dialog that names and downloads the open project, starts or opens another, and restores what was removed. */
export class ProjectsDialog {
  readonly #desk: Desk;
  readonly #notices: Notices;
  readonly #name = textInput({ maxlength: "80" });
  readonly #state = h("p", { role: "status" });
  readonly #lists = h("div", { tabindex: "-1", class: "lists" });
  readonly #close: () => void;
  #isPersistent = false;
  #listingProblem?: string;

  constructor(desk: Desk, notices: Notices, picker: FilePicker) {
    this.#desk = desk;
    this.#notices = notices;
    const zip = this.#inPlace("Download zip", () => downloadProject(desk.project.work), "");
    const starters = [
      this.#choice("New Java project", () => desk.start(example("java"))),
      this.#choice("New smali project", () => desk.start(example("smali"))),
      this.#choice("Open a folder", () => picker.pick("folder")),
    ];
    this.#close = showDialog(
      "Projects",
      h("div", { class: "row" }, ...starters),
      h("div", { class: "row" }, field("Project name", this.#name), zip),
      this.#state,
      this.#lists,
    );
    this.#name.addEventListener("input", () => void this.#rename());
    this.#refresh();
    this.#askIfPersistent().catch(() => {});
  }

  async #askIfPersistent() {
    this.#isPersistent = await navigator.storage.persisted();
    this.#showState();
  }

  async #rename() {
    const name = this.#name.value.trim();
    if (name === "") return;
    this.#desk.project.work.name = name;
    await this.#desk.save();
    this.#refresh();
  }

  /** A button that closes the dialog. */
  #choice(label: string, action: () => unknown, style = ""): HTMLButtonElement {
    const choose = () => {
      this.#close();
      return this.#notices.attempt(action);
    };
    return button(label, choose, { class: style });
  }

  /** A button that leaves the dialog open, and brings it up to date. */
  #inPlace(label: string, action: () => unknown, style = "quiet"): HTMLButtonElement {
    const act = async () => {
      try {
        await action();
        // There may be room now.
        if (this.#desk.project.problem) await this.#desk.save();
        this.#refresh();
        if (!element.isConnected) this.#lists.focus();
      } catch (error) {
        this.#say("bad", messageOf(error));
      }
    };
    const element = button(label, act, { class: style });
    return element;
  }

  #refresh() {
    const { work } = this.#desk.project;
    if (document.activeElement !== this.#name) this.#name.value = work.name;
    const saved = this.#list(shelves.kept).map((summary) => this.#savedRow(summary));
    const removed = [
      ...work.removed.toReversed().map((file) => this.#removedFileRow(file)),
      ...this.#list(shelves.removed).map((summary) => this.#removedRow(summary)),
    ];
    this.#lists.replaceChildren(h("ul", { class: "projects", "aria-label": "Saved" }, ...saved));
    if (removed.length > 0) {
      const list = h("ul", { class: "projects", "aria-label": "Removed" }, ...removed);
      this.#lists.append(h("h3", {}, `Removed, and kept for ${daysKept} days`), list);
    }
    this.#showState();
  }

  #list(shelf: string): Summary[] {
    try {
      return listSaved(shelf);
    } catch (error) {
      this.#listingProblem = storageProblem(error);
      return [];
    }
  }

  #showState() {
    const problem = this.#desk.project.problem ?? this.#listingProblem;
    const risk = this.#isPersistent ? "" : " The browser may clear it, so keep a zip of what matters.";
    if (problem) this.#say("bad", `Your work is not being saved: ${problem}.`);
    else this.#say("status", `Your work is saved in this browser as you type.${risk}`);
  }

  #say(tone: string, text: string) {
    this.#state.className = tone;
    if (this.#state.textContent !== text) this.#state.textContent = text;
  }

  #savedRow({ id, name, savedAt, fileNames }: Summary): HTMLElement {
    const isOpen = id === this.#desk.project.slot.id;
    const title = this.#choice(name, () => isOpen || this.#desk.openSaved(id), "title");
    const remove = async () => {
      const question = `The last changes to ${name} are not saved, and cannot be restored. Delete it all the same?`;
      if (isOpen && this.#desk.project.problem && !confirm(question)) return;
      removeSaved(id);
      if (isOpen) await this.#desk.openLast();
    };
    const details = [...(isOpen ? ["open"] : []), when(savedAt), someOf(fileNames) || "no files"];
    return row(title, details, this.#inPlace("Delete", remove));
  }

  #removedRow({ id, name, savedAt, fileNames }: Summary): HTMLElement {
    const restore = this.#inPlace("Restore", () => restoreSaved(id));
    const erase = this.#erase(name, () => eraseRemoved(id));
    return row(h("span", { class: "title" }, name), [when(savedAt), someOf(fileNames) || "no files"], restore, erase);
  }

  #removedFileRow(removed: RemovedFile): HTMLElement {
    const { work } = this.#desk.project;
    const { file, removedAt } = removed;
    const restore = this.#choice("Restore", () => this.#desk.add([file], "Restored"), "quiet");
    const erase = this.#erase(file.name, () => {
      work.removed = work.removed.filter((other) => other !== removed);
      return this.#desk.save();
    });
    return row(h("span", { class: "title" }, file.name), [when(removedAt), `from ${work.name}`], restore, erase);
  }

  #erase(name: string, erase: () => Promise<void>): HTMLElement {
    return this.#inPlace("Erase", () => confirm(`Erase ${name}? This cannot be undone.`) && erase());
  }
}

function row(title: HTMLElement, details: string[], ...buttons: HTMLElement[]): HTMLElement {
  return h("li", {}, h("div", {}, title, h("span", { class: "status" }, details.join(" · "))), ...buttons);
}
