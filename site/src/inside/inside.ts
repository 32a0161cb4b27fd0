// The way into the panes. Pages import it only when one is opened.
import type { Extension } from "@codemirror/state";
import { button, h } from "../ui/dom.ts";
import { writtenArgument } from "../ui/parameters.ts";
import { signatureOf } from "../ui/signature.ts";
import { editorMarks } from "./editor-marks.ts";
import style from "./inside.css?inline";
import { MethodPicker } from "./methods.ts";
import type { Context, Pane } from "./pane.ts";
import { bytecodePane } from "./panes/bytecode.ts";
import { classesPane } from "./panes/classes.ts";
import { DebuggerPane } from "./panes/debugger.ts";
import { dexFilePane } from "./panes/dex-file.ts";
import { hgraphPane } from "./panes/hgraph.ts";
import { machineCodePane } from "./panes/machine-code.ts";
import { timelinePane } from "./panes/timeline.ts";
import { Program, type MethodCall, type Workbench } from "./program.ts";
import type { Breakpoint } from "../protocol/inspector.ts";
import { followMarks, SourceMarks } from "./source.ts";
import { ScrollMemory } from "./widgets.ts";

interface Kind {
  name: string;
  title: string;
  ofMethod?: boolean;
  make: (context: Context) => Pane;
}

const kinds: Kind[] = [
  { name: "bytecode", title: "Bytecode", ofMethod: true, make: bytecodePane },
  { name: "dex", title: "Dex file", make: dexFilePane },
  { name: "hgraph", title: "HGraph", ofMethod: true, make: hgraphPane },
  { name: "machine", title: "Machine code", ofMethod: true, make: machineCodePane },
  { name: "debugger", title: "Debugger", make: (context) => new DebuggerPane(context) },
  { name: "classes", title: "Classes", make: classesPane },
  { name: "timeline", title: "Timeline", make: timelinePane },
];

/** How long typing must rest before the program is compiled again. */
const restMs = 700;

export interface InsideOptions {
  /** The names of the panes to offer. The default is all. */
  panes?: string[];
  /** The method to show first, by its name. */
  method?: string;
}

/** The panes under their tabs. */
export class Inside {
  readonly element = h("section", { class: "inside", "aria-label": "Inside" });
  readonly #body = h("div", { class: "body", role: "tabpanel" });
  readonly #scrolled = new ScrollMemory<Kind>(this.#body);
  readonly #call = h("div", { class: "picker" });
  readonly #context: Context;
  readonly #tabs = new Map<Kind, HTMLElement>();
  readonly #panes = new Map<Kind, Pane>();
  #kind?: Kind;
  #resting?: ReturnType<typeof setTimeout>;

  constructor(workbench: Workbench, { panes = kinds.map(({ name }) => name), method }: InsideOptions = {}) {
    const marks = new SourceMarks();
    const program = new Program(workbench, marks);
    const picker = new MethodPicker(program, marks, method);
    this.#context = { workbench, program, picker, marks };
    for (const name of panes) {
      const kind = kinds.find((kind) => kind.name === name);
      if (!kind) throw new Error(`There is no pane "${name}". There are: ${kinds.map(({ name }) => name).join(", ")}.`);
      this.#tabs.set(
        kind,
        button(kind.title, () => this.#turnTo(kind), { role: "tab" }),
      );
    }
    const tabs = h("div", { class: "tablist", role: "tablist", "aria-label": "Panes" }, ...this.#tabs.values());
    tabs.addEventListener("keydown", (event) => this.#moveTab(event));
    this.element.append(h("style", {}, style), tabs, picker.element, this.#call, this.#body);
    this.element.addEventListener("filled", followMarks(this.element, marks));
    picker.addEventListener("change", () => this.#kind?.ofMethod && this.show());
  }

  /** What ties a file's editor to the panes. */
  extension(): Extension {
    return editorMarks(
      this.#context.marks,
      [...this.#tabs.keys()].some(({ name }) => name === "debugger"),
    );
  }

  setBreakpoints(breakpoints: Breakpoint[]) {
    this.#context.marks.setBreakpoints(breakpoints);
  }

  /** Brings the pane in view up to date. */
  show() {
    const [first] = this.#tabs.keys();
    const kind = this.#kind ?? first;
    if (kind) this.#turnTo(kind);
  }

  /** Shows a method, given in smali's form. */
  showMethod(id: string) {
    this.#context.picker.find(id);
    const kind = this.#kind?.ofMethod ? this.#kind : [...this.#tabs.keys()].find(({ ofMethod }) => ofMethod);
    if (kind) this.#turnTo(kind);
  }

  /** Turns to a pane that watches a run, and has it watch a call. Later runs repeat that call. */
  start(pane: string, call: MethodCall) {
    const kind = kinds.find(({ name }) => name === pane);
    if (!kind) return;
    this.#setCall(call);
    this.#turnTo(kind);
    this.#tabs.get(kind)?.focus();
    void this.#panes.get(kind)?.start?.();
  }

  /** Says that the files or the settings have changed. */
  changed() {
    this.release();
    this.#resting = setTimeout(() => this.element.isConnected && this.show(), restMs);
  }

  /** Says that other work has taken the place of what was open. */
  replaced() {
    this.setBreakpoints([]);
    this.#setCall(undefined);
    this.#context.picker.reset();
    this.#context.program.trace = undefined;
    this.changed();
  }

  /** Lets the workers go until a pane is next shown. */
  release() {
    clearTimeout(this.#resting);
    this.#context.program.forget();
    this.#context.picker.forget();
  }

  #setCall(call: MethodCall | undefined) {
    this.#context.program.call = call;
    this.#call.hidden = !call;
    if (!call) return;
    const { owner, name } = signatureOf(call.method);
    const text = `${owner}.${name}(${call.args.map(writtenArgument).join(", ")})`;
    const forget = () => {
      this.#setCall(undefined);
      this.element.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
    };
    this.#call.replaceChildren(
      h("span", { class: "note" }, "In place of main"),
      button(text, forget, { class: "chip", "aria-label": `Run main again, not ${text}` }),
    );
  }

  #turnTo(kind: Kind) {
    const pane = this.#panes.get(kind) ?? kind.make(this.#context);
    this.#panes.set(kind, pane);
    for (const [other, tab] of this.#tabs) {
      tab.setAttribute("aria-selected", String(other === kind));
      tab.tabIndex = other === kind ? 0 : -1;
    }
    this.#context.picker.element.hidden = !kind.ofMethod;
    this.#call.hidden = !pane.start || !this.#context.program.call;
    this.#body.setAttribute("aria-label", kind.title);
    if (kind !== this.#kind) this.#scrolled.show(kind, [pane.element]);
    this.#kind = kind;
    pane.show();
  }

  #moveTab(event: KeyboardEvent) {
    const tabs = [...this.#tabs.values()];
    const at = tabs.indexOf(event.target as HTMLElement);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    tabs.at(to)?.focus();
    tabs.at(to)?.click();
  }
}
