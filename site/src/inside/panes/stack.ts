import { button, h } from "../../ui/dom.ts";
import type { DebugSession } from "../debug-session.ts";
import type { Context } from "../pane.ts";
import type { Frame, FrameDetail, Pause, Place, Thread } from "../../protocol/inspector.ts";
import { scrollTo, tie } from "../source.ts";
import { bytecodeRow, count, hex, keepingScroll, note, part, scroller, Slot, toolbar } from "../widgets.ts";
import { Variables } from "./variables.ts";

function threadLabel({ name, state, daemon }: Thread): string {
  return `${name} (${state}${daemon ? ", daemon" : ""})`;
}

/** The threads and frames of one session's pauses, and the variables and code of the chosen frame. */
export class Stack {
  readonly #threads = h("div", { class: "slot" });
  readonly #frame = new Slot();
  readonly element = h("div", { class: "slot" }, this.#threads, this.#frame.element);
  /** The chosen thread, which is the one that a step moves. */
  thread?: Thread;
  #index = 0;
  readonly #context: Context;
  readonly #session: DebugSession;
  readonly #variables: Variables;
  readonly #frames = h("div", { class: "frames" });

  constructor(context: Context, session: DebugSession) {
    this.#context = context;
    this.#session = session;
    this.#variables = new Variables(session.inspector);
  }

  show({ threads, moreThreads }: Pause) {
    this.#variables.advance();
    const select = h("select", {}, ...threads.map((thread) => h("option", {}, threadLabel(thread))));
    if (moreThreads > 0) select.append(h("option", { disabled: true }, `and ${moreThreads} more`));
    select.addEventListener("change", () => this.#chooseThread(threads[select.selectedIndex]));
    const label = h("label", {}, h("span", { class: "note" }, "Thread"), select);
    this.#threads.replaceChildren(toolbar(label), scroller("Frames", this.#frames));
    this.#chooseThread(threads[0]);
  }

  /** Draws the same frame again, whose lines an edit may have moved. */
  redraw() {
    keepingScroll(this.#threads, () => this.#drawFrames());
    void this.#drawFrame();
  }

  #chooseThread(thread: Thread | undefined) {
    this.thread = thread;
    this.#drawFrames();
    const { pause } = this.#session;
    const hasStepped = pause?.reason === "step" && thread === pause.threads[0];
    const firstOwn = thread?.frames.findIndex(({ library }) => !library) ?? 0;
    this.#chooseFrame(hasStepped ? 0 : Math.max(0, firstOwn));
  }

  #chooseFrame(index: number) {
    this.#index = index;
    const buttons = [...this.#frames.querySelectorAll("button")];
    buttons.forEach((other, i) => (other.ariaPressed = String(i === index)));
    scrollTo(buttons[index]);
    const place = this.#session.moment.toNow<Place>(this.thread?.frames[index] ?? {});
    if (place.file) this.#context.workbench.reveal(place.file);
    this.#context.marks.pauseAt(place);
    void this.#drawFrame().then(() => scrollTo(this.#frame.element.querySelector(".current")));
  }

  #drawFrames() {
    const { frames = [], moreFrames = 0 } = this.thread ?? {};
    this.#frames.replaceChildren(...frames.map((frame, index) => this.#frameButton(frame, index)));
    if (moreFrames > 0) this.#frames.append(note(`and ${count(moreFrames, "more frame")}`));
    if (frames.length === 0) this.#frames.append(note("This thread is in the runtime's own code."));
  }

  #frameButton(frame: Frame, index: number): HTMLElement {
    const now = this.#session.moment.toNow(frame);
    let where = `dex pc ${hex(frame.pc)}`;
    if (frame.line) where = now.line ? `${now.file}:${now.line}` : `${now.file}, on a line that has been replaced`;
    const attributes = { class: frame.library ? "library" : "", "aria-pressed": String(index === this.#index) };
    const element = button("", () => this.#chooseFrame(index), { ...attributes, ...tie(now) });
    element.append(h("code", {}, frame.label), h("span", { class: "note" }, where));
    if (frame.deoptimized) element.append(h("span", { class: "badge" }, "deoptimised"));
    return element;
  }

  #drawFrame(): Promise<void> {
    const { thread } = this;
    const frame = thread?.frames[this.#index];
    const { inspector, pause } = this.#session;
    const exception = thread === pause?.threads[0] ? pause?.exception : undefined;
    return this.#frame.fill(async () => {
      if (!thread || !frame) return [];
      const detail = await inspector.ask("frame", { thread: thread.id, frame: this.#index });
      const rows = await this.#variables.draw(detail, exception);
      const vregs = scroller("Vregs", h("div", { class: "variables" }, ...rows));
      const hasCode = detail.code.length > 0;
      const code = hasCode ? this.#code(frame, detail) : note("This method is native: it has no dex code.");
      const parts = [part("ShadowFrame", `${frame.bytes} bytes`, vregs), part("Dex code", `at ${hex(frame.pc)}`, code)];
      return [h("div", { class: "pair" }, ...parts)];
    }, frame?.label);
  }

  #code(frame: Frame, { method, code }: FrameDetail): HTMLElement {
    const { marks } = this.#context;
    const lines = code.map((row) => {
      const line = bytecodeRow(this.#session.moment.toNow(row), hex(row.address));
      line.classList.toggle("current", row.address === frame.pc);
      if (frame.library) return line;
      const breakpoint = { method, pc: row.address };
      const attributes = { class: "breakpoint", "aria-label": `Breakpoint at ${hex(row.address)}` };
      const toggle = h("input", { type: "checkbox", checked: marks.has(breakpoint), ...attributes });
      toggle.addEventListener("change", () => toggle.checked !== marks.has(breakpoint) && marks.toggle(breakpoint));
      line.prepend(toggle);
      return line;
    });
    return scroller("Dex code", h("div", { class: "listing" }, ...lines));
  }
}
