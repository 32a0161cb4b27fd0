import { messageOf } from "../api/errors.ts";
import { storageProblem } from "../ui/storage.ts";
import { downloadProject } from "./exports.ts";
import type { Notices } from "./notices.ts";
import { Slot } from "./slot.ts";
import { dataOf } from "./store.ts";
import type { Work } from "./work.ts";

/** Work that is open, and its place in storage. New work gets a new place, so it overwrites nothing. */
export class Project {
  readonly work: Work;
  readonly slot: Slot;
  /** Why the last change is not saved, if it is not. */
  problem?: string;
  /** Whether it has become a copy, and its owner has yet to take note. */
  #isNewCopy = false;
  #savesUnderWay = 0;

  constructor(work: Work, slot = new Slot()) {
    this.work = work;
    this.slot = slot;
  }

  static async open(id: string): Promise<Project> {
    const [slot, work] = await Slot.open(id).catch((cause: unknown) => {
      throw new Error(`The saved work could not be opened: ${messageOf(cause)}.`, { cause });
    });
    return new Project(work, slot);
  }

  /** Whether closing the tab now would lose something. */
  get isAtRisk(): boolean {
    return this.problem !== undefined || this.#savesUnderWay > 0;
  }

  /** Names its app's data. Work that is not saved has none, since nothing would lead back to it. */
  async dataName(): Promise<string | undefined> {
    if (this.#savesUnderWay > 0) await this.save();
    return this.slot.isSaved ? dataOf(this.slot.id) : undefined;
  }

  async save() {
    this.#savesUnderWay++;
    try {
      await this.slot.save(this.work, () => (this.#isNewCopy = true));
      this.problem = undefined;
    } catch (error) {
      this.problem = storageProblem(error);
    }
    this.#savesUnderWay--;
  }

  /** Says what its owner should know of how it is saved. */
  report(notices: Notices) {
    if (this.problem) {
      const offers = { "Download zip": () => downloadProject(this.work) };
      notices.tellOfSaving("bad", `Your work is not being saved: ${this.problem}.`, offers);
    } else if (this.#isNewCopy) {
      const text = `Another tab has changed this project, so this tab goes on in a copy, "${this.work.name}".`;
      const takeNote = () => {
        this.#isNewCopy = false;
        this.report(notices);
      };
      notices.tellOfSaving("note", text, { OK: takeNote });
    } else {
      notices.clearSaving();
    }
  }
}
