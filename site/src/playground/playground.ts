import { messageOf } from "../api/errors.ts";
import { button, h } from "../ui/dom.ts";
import { Runner } from "../ui/runner.ts";
import { sharedRuntime, warmUpJavac } from "../ui/shared-runtime.ts";
import { field, showDialog, textInput } from "./dialog.ts";
import { acceptDrops, fileKinds, readFile } from "./drop.ts";
import { example } from "./examples.ts";
import { FilesPane } from "./files.ts";
import { showProjects } from "./projects.ts";
import { SeeInside } from "./see-inside.ts";
import { runOptions, settingsFields } from "./settings.ts";
import { fromFragment, isShareFragment, toFragment } from "./share.ts";
import { deleteSaved, lastSaved, Slot } from "./store.ts";
import { defaultSettings, toFiles, type Work, type WorkFile } from "./work.ts";

/** The page: one piece of work, and what can be done with it. */
export class Playground {
  readonly offlineStatus = h("span", { role: "status" });
  readonly #runner = new Runner(() => this.#run());
  readonly #files = new FilesPane({
    onChange: () => this.#save(),
    onRun: () => this.#run(),
    onMethod: { call: (method, args) => void this.#call(method, args), inspect: (method) => void this.#showInside(true, method) },
  });
  readonly #settings = h("div", { class: "settings", id: "settings", hidden: true });
  readonly #alert = h("p", { class: "alert", role: "alert" });
  readonly #panes = h("div", { class: "panes" });
  readonly #inside = new SeeInside(this.#panes, this.#files, {
    runner: this.#runner,
    options: async () => ({ ...runOptions(this.#work.settings), files: await toFiles(this.#work.files) }),
    mark: (diagnostics) => this.#files.mark(diagnostics),
    reveal: (file) => this.#files.reveal(file),
  });
  readonly #insideButton = button("See inside", () => this.#showInside(!this.#inside.isOpen), { class: "see-inside", "aria-pressed": "false" });
  #work: Work = { files: [], settings: { ...defaultSettings } };
  #slot = new Slot();

  mount(parent: HTMLElement) {
    const { runButton, stopButton, status, console } = this.#runner;
    const picker = h("input", { type: "file", multiple: true, hidden: true, accept: fileKinds.join(",") });
    picker.addEventListener("change", () => {
      this.#openFiles(Promise.all([...(picker.files ?? [])].map((file) => readFile(file))));
      picker.value = "";
    });
    const toggle = () => {
      this.#settings.hidden = !this.#settings.hidden;
      options.setAttribute("aria-expanded", String(!this.#settings.hidden));
    };
    const options = button("Options", toggle, { class: "quiet", "aria-expanded": "false", "aria-controls": "settings" });
    const command = (label: string, action: () => unknown) => button(label, () => this.#attempt(action), { class: "quiet" });
    const lessons = () => h("a", { href: "learn.html" }, "Lessons");
    const menu = h(
      "nav",
      { "aria-label": "Project" },
      command("Projects", () => showProjects(this.#slot.id, { start: (work) => this.#show(work), open: (id) => this.#attempt(() => this.#openSaved(id)) })),
      command("Open files", () => picker.click()),
      command("Share", () => this.#share()),
      command("Download dex", () => this.#download()),
      lessons(),
      picker,
    );
    const output = h("section", { class: "pane", "aria-label": "Output" }, h("div", { class: "heading" }, h("h2", {}, "Console"), status), console.element);
    this.#panes.append(this.#files.element, output);
    parent.append(
      h("header", { class: "bar" }, h("h1", {}, "dextab"), runButton, stopButton, this.#insideButton, options, menu),
      h("main", {}, this.#settings, this.#alert, this.#panes),
      h("footer", { class: "bar status" }, h("span", {}, "Drop a dex, APK, jar, class, smali or Java file anywhere. Nothing leaves your browser."), lessons(), this.offlineStatus),
      acceptDrops((files) => this.#openFiles(files)),
    );
    addEventListener("hashchange", () => isShareFragment(location.hash) && void this.#attempt(() => this.#openLink()));
    addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.defaultPrevented) void this.#run();
    });
  }

  /** Opens the link's work, else saved work, else an example. */
  async restore() {
    const before = this.#work;
    if (isShareFragment(location.hash)) await this.#attempt(() => this.#openLink());
    let id: string | undefined;
    try {
      id = lastSaved();
    } catch {
      // Storage is off. The first edit says so.
    }
    if (this.#work === before && id) await this.#attempt(() => this.#openSaved(id), false);
    if (this.#work === before) this.#show(example("java"));
  }

  async #attempt(action: () => unknown, clear = true) {
    if (clear) this.#alert.textContent = "";
    try {
      await action();
    } catch (error) {
      this.#alert.textContent = messageOf(error);
    }
  }

  /** Work without a slot gets a new one, so nothing that is opened can overwrite what is saved. */
  #show(work: Work, slot = new Slot()) {
    this.#runner.stop();
    this.#runner.console.clear();
    this.#runner.status.textContent = "";
    this.#work = work;
    this.#slot = slot;
    this.#files.show(work.files);
    this.#inside.panes?.replaced();
    this.#settings.replaceChildren(...settingsFields(work.settings, () => this.#save()));
    if (work.files.some(({ name }) => name.endsWith(".java"))) warmUpJavac();
  }

  async #showInside(open: boolean, method?: string) {
    await this.#attempt(() => (open ? this.#inside.open(method) : this.#inside.close()));
    this.#insideButton.setAttribute("aria-pressed", String(this.#inside.isOpen));
  }

  async #openLink() {
    this.#show(await fromFragment(location.hash));
  }

  async #openSaved(id: string) {
    const [slot, work] = await Slot.open(id).catch((cause: unknown) => {
      throw new Error(`The saved work could not be opened: ${messageOf(cause)}.`, { cause });
    });
    this.#show(work, slot);
  }

  /** Files become a project of their own, with an offer to add them to the one that was open. */
  #openFiles(reading: Promise<WorkFile[]>) {
    void this.#attempt(async () => {
      const files = await reading;
      if (files.length === 0) throw new Error(`There is no file of a kind that dextab opens: ${fileKinds.join(" ")}`);
      const twin = files.find((file, i) => files.findIndex(({ name }) => name === file.name) !== i);
      if (twin) throw new Error(`Two of these files are named ${twin.name}.`);
      const previous = this.#work;
      const previousSlot = this.#slot;
      this.#show({ files, settings: { ...defaultSettings } });
      this.#save();
      if (previous.files.length === 0 || previous.files.some(({ name }) => files.some((file) => file.name === name))) return;
      const opened = this.#slot;
      const merge = async () => {
        previous.files.push(...this.#work.files);
        this.#show(previous, previousSlot);
        await previousSlot.save(previous);
        await deleteSaved(opened.id);
      };
      const note = h("span", { class: "note" }, "Opened as a new project. ", button("Add to the previous project instead", () => this.#slot === opened && this.#attempt(merge), { class: "quiet" }));
      this.#alert.replaceChildren(note);
    });
  }

  #save() {
    this.#inside.panes?.changed();
    const saved = this.#slot.save(this.#work);
    saved.then(
      // From here on a reload should bring back the edits, not the link.
      () => location.hash && history.replaceState(null, "", location.pathname + location.search),
      (error: unknown) => (this.#alert.textContent = `Your work is not being saved: ${messageOf(error)}`),
    );
  }

  async #run() {
    const { files, settings } = this.#work;
    const result = await this.#runner.start(async (runtime, streams) => runtime.run({ ...runOptions(settings), ...streams, files: await toFiles(files) }));
    if (result) this.#files.mark(result.diagnostics);
  }

  async #call(method: string, args: string[]) {
    const { files, settings } = this.#work;
    await this.#runner.start(async (runtime, streams) => {
      const result = await runtime.call({ ...runOptions(settings), ...streams, files: await toFiles(files), method, args });
      if (result.value !== undefined) this.#runner.console.writeLine("stdout", result.value);
      return result;
    });
  }

  async #share() {
    const link = textInput({ readonly: true, value: new URL(await toFragment(this.#work), location.href).href });
    const copy = button("Copy", () => navigator.clipboard.writeText(link.value).then(() => (copy.textContent = "Copied")), { class: "primary", hidden: !navigator.clipboard });
    showDialog("Share", h("p", { class: "status" }, "The link itself holds your files. No server stores them."), h("div", { class: "row" }, field("Link", link), copy));
    link.select();
  }

  async #download() {
    const { name, bytes } = await (await sharedRuntime()).dex({ files: await toFiles(this.#work.files) });
    const url = URL.createObjectURL(new Blob([bytes]));
    h("a", { href: url, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
  }
}
