import { isJavaSource } from "../api/compiler.ts";
import { clearData } from "../api/runtime.ts";
import type { Call, Diagnostic, RunOptions, Runtime, WrittenFile } from "../api/types.ts";
import type { Inside } from "../inside/inside.ts";
import { button, h } from "../ui/dom.ts";
import { bytesOf, isSourceName } from "../ui/file-kinds.ts";
import { filePreview } from "../ui/file-preview.ts";
import { warmUpJavac } from "../ui/shared-runtime.ts";
import { WatchedRunner } from "../ui/watched-runner.ts";
import { WrittenFiles } from "../ui/written.ts";
import type { ListedFile } from "../ui/zip.ts";
import { Caller, type CallEnding } from "./calls.ts";
import { Desk } from "./desk.ts";
import { showDialog } from "./dialog.ts";
import { acceptDrops, FilePicker } from "./drop.ts";
import { downloadDex, showShareLink } from "./exports.ts";
import { FilesPane } from "./files.ts";
import { toWorkFile } from "./incoming.ts";
import { Notices } from "./notices.ts";
import { className } from "./places.ts";
import { ProjectsDialog } from "./projects.ts";
import { showReplacements } from "./replacements.ts";
import { SeeInside } from "./see-inside.ts";
import { runOptions, settingsFields } from "./settings.ts";
import { toFiles, type Work } from "./work.ts";

/** The page: one piece of work, and what can be done with it. */
export class Playground {
  /** Says how much of the site has been loaded, or stored. */
  readonly siteStatus = h("span");
  readonly #runner = new WatchedRunner(
    () => this.#run(),
    () => this.#runStarted(),
  );
  readonly #written = new WrittenFiles((name, content) => this.#viewWritten(name, content));
  readonly #loaded = new WrittenFiles(
    (name, content) => this.#viewWritten(name, content),
    "Loaded dex files",
    "Loaded",
  );
  /** Says that the last run had replacements, or offers those that it has asked for. */
  readonly #replacing = h("div", { class: "written", hidden: true });
  readonly #notices = new Notices();
  readonly #desk: Desk = new Desk(this.#notices, {
    onOpen: (work) => this.#show(work),
    onFiles: (work, chosen) => this.#files.show(work, chosen),
    onChange: () => {
      this.#revision++;
      this.#inside.panes?.changed();
    },
    onSave: (work) => (this.#name.textContent = work.name),
  });
  readonly #files: FilesPane = new FilesPane({
    onChange: () => this.#desk.changed(),
    onRemove: (file) => this.#desk.remove(file),
    onRun: () => this.#run(),
    onMethod: {
      call: (call) => this.#call(call),
      debug: (call) => this.#showInside((panes) => panes.start("debugger", call)),
      record: (call) => this.#showInside((panes) => panes.start("timeline", call)),
      inspect: (method) => this.#showInside((panes) => panes.showMethod(method)),
      eachCall: (method) => this.#callWith((caller, runtime, options) => caller.eachCall(runtime, options, method)),
      trace: (call) => this.#call(call, className(call.method).replace(/\.[^.]*$/, ".") + "*"),
      replace: (method) => this.#editReplacements([method]),
      read: (field) => this.#call({ field }),
    },
  });
  readonly #name = h("span", { class: "project-name status" });
  readonly #settings = h("div", { class: "settings", id: "settings", hidden: true });
  readonly #panes = h("div", { class: "panes" });
  readonly #workbench = {
    runner: this.#runner,
    options: () => this.#options(),
    mark: (diagnostics: Diagnostic[]) => this.#mark(diagnostics),
    showWritten: (files: WrittenFile[]) => this.#written.show(files),
    reveal: (file: string) => this.#files.reveal(file),
  };
  readonly #openInside = () => this.#showInside((panes) => panes.show());
  readonly #inside = new SeeInside(this.#panes, this.#files, this.#openInside, this.#workbench);
  /** Counts changes, so that errors in the work as it was are not shown of the work as it is. */
  #revision = 0;
  #revisionOfRun = 0;

  get #work(): Work {
    return this.#desk.project.work;
  }

  mount(parent: HTMLElement) {
    const { runButton, stopButton, status, console } = this.#runner;
    const take = (listing: Promise<ListedFile[]>) => this.#notices.attempt(() => this.#desk.take(listing));
    const picker = new FilePicker(take);
    const command = (label: string, action: () => unknown) => {
      return button(label, () => this.#notices.attempt(action), { class: "quiet" });
    };
    const lessons = () => h("a", { href: "learn.html" }, "Lessons");
    const menu = h(
      "nav",
      { "aria-label": "Project" },
      command("Projects", () => new ProjectsDialog(this.#desk, this.#notices, picker)),
      command("Open files", () => picker.pick("files")),
      command("Share", () => showShareLink(this.#work)),
      command("Download dex", () => this.#downloadDex()),
      lessons(),
      picker.element,
    );
    const controls = [runButton, stopButton, this.#inside.button, this.#optionsButton()];
    const heading = h("div", { class: "heading" }, h("h2", {}, "Console"), status);
    const output = h("section", { class: "pane", "aria-label": "Output" }, heading, console.element);
    const hint = h("span", {}, "Drop source, data, a folder, a dex, APK or jar anywhere. Nothing leaves your browser.");
    output.append(this.#written.element, this.#loaded.element, this.#replacing);
    this.#panes.append(this.#files.element, output);
    parent.append(
      h("header", { class: "bar" }, h("h1", {}, "dextab"), ...controls, this.#name, menu),
      h("main", {}, this.#settings, this.#notices.element, this.#panes),
      h("footer", { class: "bar status" }, hint, lessons(), this.siteStatus),
      acceptDrops(take),
    );
    console.linkTo({
      files: () => this.#work.files.map(({ name }) => name).filter(isSourceName),
      show: (file, line) => this.#files.goTo(file, line),
    });
    addEventListener("keydown", (event) => {
      const isRun = event.key === "Enter" && (event.ctrlKey || event.metaKey);
      if (isRun && !event.defaultPrevented && !document.querySelector("dialog")) void this.#run();
    });
  }

  restore(): Promise<void> {
    return this.#desk.restore();
  }

  #optionsButton(): HTMLButtonElement {
    const toggle = () => {
      this.#settings.hidden = !this.#settings.hidden;
      options.ariaExpanded = String(!this.#settings.hidden);
    };
    const attributes = { class: "quiet", "aria-expanded": "false", "aria-controls": "settings" };
    const options = button("Options", toggle, attributes);
    return options;
  }

  #show(work: Work) {
    this.#revision++;
    this.#runner.stop();
    this.#runner.console.clear();
    this.#runner.status.textContent = "";
    this.#clearOutcome();
    this.#name.textContent = work.name;
    this.#files.show(work);
    this.#inside.panes?.replaced();
    const clear = button("Clear app data", () => this.#notices.attempt(() => this.#clearData()), { class: "quiet" });
    const replace = button("Replacements", () => this.#editReplacements(), { class: "quiet" });
    this.#settings.replaceChildren(...settingsFields(work.settings, () => this.#desk.changed()), replace, clear);
    if (work.files.some(({ name }) => isJavaSource(name))) warmUpJavac();
  }

  #showInside(then: (panes: Inside) => void): Promise<void> {
    return this.#notices.attempt(async () => then(await this.#inside.open()));
  }

  async #downloadDex(): Promise<void> {
    const revision = this.#revision;
    try {
      await downloadDex(this.#work);
    } catch (error) {
      if (revision === this.#revision) throw error;
      this.#notices.tell("The dex could not be made, but the files have changed since. Try again.");
    }
  }

  async #options(): Promise<RunOptions> {
    const { files, settings } = this.#work;
    const options = runOptions(settings);
    const mainClass = options.mainClass ?? this.#files.mainClass;
    const data = await this.#desk.project.dataName();
    return { ...options, mainClass, data, files: await toFiles(files) };
  }

  async #clearData() {
    const { project } = this.#desk;
    const question = `Clear the files, preferences and databases that ${project.work.name} has kept?`;
    if (!confirm(`${question} This cannot be undone.`)) return;
    this.#runner.stop();
    const data = await project.dataName();
    if (data) await clearData(data);
    this.#notices.tell("The app's data has been cleared.");
  }

  #runStarted() {
    this.#revisionOfRun = this.#revision;
    this.#clearOutcome();
    const count = this.#work.settings.replacements.filter(({ method }) => method.trim()).length;
    if (count > 0) this.#offerReplacements(`${count} ${count === 1 ? "method is" : "methods are"} replaced`, "Change");
  }

  #clearOutcome() {
    this.#written.show([]);
    this.#loaded.show([]);
    this.#replacing.hidden = true;
  }

  #editReplacements(proposed: string[] = []) {
    showReplacements(this.#work.settings, () => this.#desk.changed(), proposed);
  }

  #offerReplacements(text: string, label: string, proposed: string[] = []) {
    const edit = button(label, () => this.#editReplacements(proposed));
    this.#replacing.replaceChildren(h("span", { class: "status" }, text), edit);
    this.#replacing.hidden = false;
  }

  /** Lists the dex files of one run as they are loaded, so that they are there even if it fails or is stopped. */
  #dexCollector(): (file: WrittenFile) => void {
    const files: WrittenFile[] = [];
    return (file) => {
      files.push(file);
      this.#loaded.show(files);
    };
  }

  #mark(diagnostics: Diagnostic[]) {
    this.#files.mark(this.#revisionOfRun === this.#revision ? diagnostics : []);
  }

  async #run() {
    const options = this.#options();
    const result = await this.#runner.start(async (runtime, streams) => {
      return runtime.run({ ...(await options), ...streams, onDex: this.#dexCollector() });
    });
    if (!result) return;
    this.#mark(result.diagnostics);
    this.#written.show(result.written);
  }

  /** Makes a call, and may trace one more pattern for it. */
  #call(call: Call, ...traced: string[]) {
    return this.#callWith((caller, runtime, options) => {
      return caller.call(runtime, { ...options, trace: [options.trace ?? [], traced].flat() }, call);
    });
  }

  async #callWith(work: (caller: Caller, runtime: Runtime, options: RunOptions) => Promise<CallEnding>) {
    const options = this.#options();
    const ending = await this.#runner.start(async (runtime, streams) => {
      const all = { ...(await options), ...streams, onDex: this.#dexCollector() };
      return work(new Caller(this.#runner.console), runtime, all);
    });
    if (!ending) return;
    this.#written.show(ending.written);
    if (ending.toReplace) this.#offerReplacements("Something is missing", "Replace", ending.toReplace);
  }

  #viewWritten(name: string, content: Blob) {
    const keep = async () => {
      close();
      this.#desk.add([toWorkFile(name, await bytesOf(content))]);
    };
    const close = showDialog(name, filePreview(name, content, button("Keep in project", keep)));
  }
}
