import type { ListedFile } from "../ui/zip.ts";
import { example } from "./examples.ts";
import { readIncoming, type Incoming } from "./incoming.ts";
import { someOf, type Notices } from "./notices.ts";
import { Project } from "./project.ts";
import { fromFragment, isShareFragment } from "./share.ts";
import { eraseExpired, eraseRemoved, lastSaved, rememberAsOpen, removeSaved } from "./store.ts";
import { addFiles, newWork, removeFile, type Work, type WorkFile } from "./work.ts";

interface Events {
  /** Other work has taken the place of what was open. */
  onOpen(work: Work): void;
  /** Files have joined the work, or left it. */
  onFiles(work: Work, chosen?: WorkFile): void;
  /** Its files or settings have changed. */
  onChange(): void;
  /** Saving may have given it another name. */
  onSave(work: Work): void;
}

/** Holds the project that is open, saves it, and puts others in its place. */
export class Desk {
  project = new Project(newWork([]));
  readonly #notices: Notices;
  readonly #events: Events;
  /** Counts the times that something was asked to open. If two overlap, the later wins. */
  #openings = 0;
  /** Whether the open project is the link in the address, unchanged. */
  #showsLink = false;

  constructor(notices: Notices, events: Events) {
    this.#notices = notices;
    this.#events = events;
    addEventListener("hashchange", () => {
      if (isShareFragment(location.hash)) void notices.attempt(() => this.#openLink());
      else if (this.#showsLink) void this.openLast();
    });
    addEventListener("beforeunload", (event) => this.project.isAtRisk && event.preventDefault());
  }

  /** Opens the link's work, else saved work, else an example. */
  async restore() {
    const blank = this.project;
    if (isShareFragment(location.hash)) await this.#notices.attempt(() => this.#openLink());
    if (this.project === blank) await this.openLast();
    await eraseExpired().catch(() => {});
  }

  async openLast() {
    const before = this.project;
    let id: string | undefined;
    try {
      id = lastSaved();
    } catch {
      // Storage is off. The first edit says so.
    }
    const saved = id && (await Project.open(id).catch((error: unknown) => this.#notices.fail(error)));
    if (this.project === before) this.#show(saved || new Project(example("java")));
  }

  async openSaved(id: string) {
    await this.#open(Project.open(id));
  }

  /** It is saved at once, so that a reload finds it. */
  async start(work: Work) {
    if (await this.#open(new Project(work))) await this.save();
  }

  /** Takes note of a change to the open work. Notices end here, since their offers would undo it. */
  changed() {
    this.#notices.clear();
    this.#events.onChange();
    void this.save();
  }

  async save() {
    const { project } = this;
    await project.save();
    if (project !== this.project) return;
    project.report(this.#notices);
    this.#events.onSave(project.work);
    if (project.problem) return;
    // From here on a reload should bring back the edits, not the link.
    rememberAsOpen(project.slot.id);
    if (this.#showsLink) this.#forgetLink();
  }

  /** Adds or restores files, with an offer to undo that. */
  add(files: WorkFile[], verb = "Added") {
    const undo = this.#wayBack();
    const replaced = addFiles(this.project.work, files).map(({ name }) => name);
    this.#filesChanged(files[0]);
    const instead = replaced.length > 0 ? `, in place of the earlier ${someOf(replaced)}` : "";
    this.#notices.tell(`${verb} ${someOf(files.map(({ name }) => name))}${instead}.`, { Undo: undo });
  }

  remove(file: WorkFile) {
    const undo = this.#wayBack(file);
    removeFile(this.project.work, file);
    this.#filesChanged();
    this.#notices.tell(`Removed ${file.name}. Projects can restore it later.`, { Undo: undo });
  }

  /** Returns what brings back the files as they are now. That includes their order, which is the class path's. */
  #wayBack(chosen?: WorkFile): () => void {
    const { work } = this.project;
    const before = { files: work.files, removed: work.removed };
    return () => {
      Object.assign(work, before);
      this.#filesChanged(chosen);
    };
  }

  #filesChanged(chosen?: WorkFile) {
    this.#events.onFiles(this.project.work, chosen);
    this.changed();
  }

  /** Nothing changes until all the files have been read and found sound. */
  async take(listing: Promise<ListedFile[]>) {
    const opening = ++this.#openings;
    const slow = setTimeout(() => this.#notices.tell("Reading the files…"), 300);
    const incoming = await listing.then(readIncoming).finally(() => clearTimeout(slow));
    if (opening !== this.#openings) return;
    this.#notices.clear();
    if (incoming.isProject) await this.#openIncoming(incoming);
    else this.add(withFolder(incoming));
  }

  /** The files become a project of their own, with offers to add them to the previous one, or to go back to it. */
  async #openIncoming(incoming: Incoming) {
    const previous = this.project;
    const wasLink = this.#showsLink;
    const opened = new Project(incoming.work);
    if (!(await this.#open(opened))) return;
    const saving = this.save();
    const goBack = async (added: WorkFile[]) => {
      this.#show(previous);
      if (added.length > 0) this.add(added);
      // The link has left the address, so a reload would not find it.
      else if (wasLink) await this.save();
      await saving;
      if (!opened.slot.isSaved) return;
      removeSaved(opened.slot.id);
      await eraseRemoved(opened.slot.id);
    };
    const { passedOver } = incoming;
    const without = passedOver.length > 0 ? `, passing over build output (${someOf(passedOver)})` : "";
    this.#notices.tell(`Opened as a new project${without}.`, {
      "Add to the previous project instead": () => goBack(withFolder(incoming)),
      Undo: () => goBack([]),
    });
  }

  async #openLink() {
    const link = location.hash;
    try {
      await this.#open(
        fromFragment(link).then((work) => new Project(work)),
        true,
      );
    } catch (error) {
      if (location.hash === link) this.#forgetLink();
      throw error;
    }
  }

  /** Returns false if something else was opened meanwhile, or if the person would rather keep unsaved work. */
  async #open(loading: Project | Promise<Project>, isLink = false): Promise<boolean> {
    const opening = ++this.#openings;
    const project = await loading;
    if (opening !== this.#openings) return false;
    const question = `The changes to ${this.project.work.name} are not saved. Leave it all the same?`;
    if (this.project.problem && !confirm(question)) {
      if (isLink) this.#forgetLink();
      return false;
    }
    this.#notices.clear();
    this.#show(project, isLink);
    return true;
  }

  #show(project: Project, isLink = false) {
    this.project = project;
    if (isLink) this.#showsLink = true;
    else this.#forgetLink();
    if (project.slot.isSaved) rememberAsOpen(project.slot.id);
    project.report(this.#notices);
    this.#events.onOpen(project.work);
  }

  #forgetLink() {
    this.#showsLink = false;
    if (isShareFragment(location.hash)) history.replaceState(null, "", location.pathname + location.search);
  }
}

/** The files under the paths with which they were dropped. */
function withFolder({ work, folder }: Incoming): WorkFile[] {
  return work.files.map(({ name, content }) => ({ name: folder + name, content }));
}
