import { isJavaSource } from "../api/compiler.ts";
import { messageOf } from "../api/errors.ts";
import type { Inside } from "../inside/inside.ts";
import type { MethodCall } from "../inside/program.ts";
import { button, h } from "../ui/dom.ts";
import { Runner } from "../ui/runner.ts";
import { warmUpJavac } from "../ui/shared-runtime.ts";
import { acceptDrops, fileKinds, readFiles, type Opened } from "./drop.ts";
import { example } from "./examples.ts";
import { downloadDex, showShareLink } from "./exports.ts";
import { FilesPane } from "./files.ts";
import { showProjects } from "./projects.ts";
import { SeeInside } from "./see-inside.ts";
import { runOptions, settingsFields } from "./settings.ts";
import { fromFragment, isShareFragment } from "./share.ts";
import { deleteSaved, lastSaved, Slot } from "./store.ts";
import { defaultSettings, toFiles, type Work, type WorkFile } from "./work.ts";

/** The page: one piece of work, and what can be done with it. */
export class Playground {
  /** Says how much of the site has been loaded, or stored. */
  readonly siteStatus = h("span");
  readonly #runner = new Runner(() => this.#run());
  readonly #files = new FilesPane({
    onChange: () => void this.#save(),
    onRun: () => this.#run(),
    onMethod: {
      call: (call) => this.#call(call),
      debug: (call) => this.#showInside((panes) => panes.start("debugger", call)),
      record: (call) => this.#showInside((panes) => panes.start("timeline", call)),
      inspect: (method) => this.#showInside((panes) => panes.showMethod(method)),
    },
  });
  readonly #settings = h("div", { class: "settings", id: "settings", hidden: true });
  readonly #alert = h("p", { class: "alert", role: "alert" });
  readonly #panes = h("div", { class: "panes" });
  readonly #inside = new SeeInside(this.#panes, this.#files, () => this.#showInside((panes) => panes.show()), {
    runner: this.#runner,
    options: async () => ({ ...runOptions(this.#work.settings), files: await toFiles(this.#work.files) }),
    mark: (diagnostics) => this.#files.mark(diagnostics),
    reveal: (file) => this.#files.reveal(file),
  });
  #work: Work = { files: [], settings: { ...defaultSettings } };
  #slot = new Slot();

  mount(parent: HTMLElement) {
    const { runButton, stopButton, status, console } = this.#runner;
    const picker = h("input", { type: "file", multiple: true, hidden: true, accept: fileKinds.join(",") });
    picker.addEventListener("change", () => {
      this.#openFiles(readFiles([...(picker.files ?? [])]));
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
      command("Share", () => showShareLink(this.#work)),
      command("Download dex", () => downloadDex(this.#work)),
      lessons(),
      picker,
    );
    const output = h("section", { class: "pane", "aria-label": "Output" }, h("div", { class: "heading" }, h("h2", {}, "Console"), status), console.element);
    this.#panes.append(this.#files.element, output);
    parent.append(
      h("header", { class: "bar" }, h("h1", {}, "dextab"), runButton, stopButton, this.#inside.button, options, menu),
      h("main", {}, this.#settings, this.#alert, this.#panes),
      h("footer", { class: "bar status" }, h("span", {}, "Drop a dex, APK, jar, class, smali or Java file anywhere. Nothing leaves your browser."), lessons(), this.siteStatus),
      acceptDrops((opened) => this.#openFiles(opened)),
    );
    addEventListener("hashchange", () => isShareFragment(location.hash) && void this.#attempt(() => this.#openLink()));
    addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.defaultPrevented && !document.querySelector("dialog")) void this.#run();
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
    this.#withdrawOffers();
    this.#runner.stop();
    this.#runner.console.clear();
    this.#runner.status.textContent = "";
    this.#work = work;
    this.#slot = slot;
    this.#files.show(work.files);
    this.#inside.panes?.replaced();
    this.#settings.replaceChildren(...settingsFields(work.settings, () => void this.#save()));
    if (work.files.some(({ name }) => isJavaSource(name))) warmUpJavac();
  }

  #showInside(then: (panes: Inside) => void): Promise<void> {
    return this.#attempt(async () => then(await this.#inside.open()));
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

  /** Files become a project of their own, with offers to add them to the one that was open, or to go back to it. */
  #openFiles(reading: Promise<Opened>) {
    void this.#attempt(async () => {
      const { files, others } = await reading;
      if (files.length === 0) throw new Error(`${others.join(", ") || "That folder"}: dextab opens only ${fileKinds.join(" ")}`);
      const names = new Set<string>();
      const twin = files.find(({ name }) => names.has(name) || !names.add(name));
      if (twin) throw new Error(`Two of these files are named ${twin.name}.`);
      const [previous, previousSlot] = [this.#work, this.#slot];
      this.#show({ files, settings: { ...defaultSettings } });
      const saving = this.#save();
      const opened = this.#slot;
      const goBack = async (added: WorkFile[]) => {
        previous.files.push(...added);
        this.#show(previous, previousSlot);
        if (added.length > 0) await previousSlot.save(previous);
        await saving;
        await deleteSaved(opened.id);
      };
      const offer = (label: string, added: WorkFile[]) => button(label, () => this.#attempt(() => goBack(added)), { class: "quiet" });
      const fits = previous.files.length > 0 && !previous.files.some(({ name }) => names.has(name));
      const leftOut = others.length > 0 ? `, without ${others.join(", ")}` : "";
      this.#alert.append(h("span", { class: "note" }, `Opened as a new project${leftOut}. `, fits ? offer("Add to the previous project instead", files) : "", offer("Undo", [])));
    });
  }

  async #save() {
    this.#withdrawOffers();
    this.#inside.panes?.changed();
    try {
      await this.#slot.save(this.#work);
      // From here on a reload should bring back the edits, not the link.
      if (location.hash) history.replaceState(null, "", location.pathname + location.search);
    } catch (error) {
      this.#alert.textContent = `Your work is not being saved: ${messageOf(error)}`;
    }
  }

  /** Taking one deletes the project that was opened, so none may outlast a change to it. */
  #withdrawOffers() {
    this.#alert.querySelector(".note")?.remove();
  }

  async #run() {
    const { files, settings } = this.#work;
    const result = await this.#runner.start(async (runtime, streams) => runtime.run({ ...runOptions(settings), ...streams, files: await toFiles(files) }));
    if (result) this.#files.mark(result.diagnostics);
  }

  async #call({ method, args }: MethodCall) {
    const { files, settings } = this.#work;
    await this.#runner.start(async (runtime, streams) => {
      const result = await runtime.call({ ...runOptions(settings), ...streams, files: await toFiles(files), method, args });
      if (result.text !== undefined) this.#runner.console.writeLine("stdout", result.text);
      return result;
    });
  }
}
