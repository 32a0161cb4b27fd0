import { button, h } from "../../ui/dom.ts";
import type { Context, Pane } from "../pane.ts";
import type { Breakpoint, Frame, FrameDetail, Pause, StepKind, Thread } from "../protocol/debugging.ts";
import type { News } from "../protocol/messages.ts";
import type { Inspector } from "../inspector.ts";
import { scrollTo, tie } from "../source.ts";
import { action, bytecodeRow, count, enable, hex, note, part, scroller, Slot, toolbar } from "../widgets.ts";
import { Variables } from "./variables.ts";

const steps: Record<string, StepKind> = { Over: "over", Into: "into", Out: "out", Instruction: "instruction" };
const reasons: Record<Pause["reason"], string> = { breakpoint: "Paused at a breakpoint", step: "Paused", pause: "Paused" };
const invitation = "Click beside a line's number, or press F9 on it, to set a breakpoint. With none set, Debug pauses at the program's first instruction.";

function describe({ file, line, method, pc = 0 }: Breakpoint): string {
  return method ? `${method.slice(method.indexOf("->") + 2, method.indexOf("("))} at ${hex(pc)}` : `${file}:${line}`;
}

/** Runs the program under the debugger, and shows its threads, frames and objects while it is paused. */
export class DebuggerPane implements Pane {
  readonly element = h("div", { class: "view fits" });
  readonly #context: Context;
  readonly #startButton = button("Debug", () => this.start(), { class: "primary" });
  readonly #pauseButton = action("Pause", () => this.#inspector?.post({ op: "pause" }));
  readonly #continueButton = action("Continue", () => this.#resume("continue"));
  readonly #stepButtons = Object.entries(steps).map(([label, step]) => action(label, () => this.#resume(step), { "aria-label": `Step ${step}` }));
  readonly #status = h("p", { class: "about", role: "status" });
  readonly #breakpoints = toolbar();
  readonly #stack = h("div", { class: "slot" });
  readonly #frame = new Slot();
  readonly #paused = h("div", { class: "slot", hidden: true }, this.#stack, this.#frame.element);
  readonly #variables = new Variables();
  #inspector?: Inspector;
  #pause?: Pause;
  #thread?: Thread;

  constructor(context: Context) {
    this.#context = context;
    const stepping = toolbar(h("span", { class: "note" }, "Step"), h("div", { class: "choice" }, ...this.#stepButtons));
    this.element.append(toolbar(this.#startButton, this.#pauseButton, this.#continueButton, stepping), this.#breakpoints, this.#status, this.#paused);
    context.marks.addEventListener("breakpoints", () => {
      this.#inspector?.post({ op: "breakpoints", breakpoints: context.marks.breakpoints });
      this.show();
    });
    this.#update(invitation);
  }

  show() {
    const { marks } = this.#context;
    const remove = (breakpoint: Breakpoint) => {
      marks.toggle(breakpoint);
      (this.#breakpoints.querySelector("button") ?? this.element.querySelector("button"))?.focus();
    };
    const chips = marks.breakpoints.map((breakpoint) =>
      button(describe(breakpoint), () => remove(breakpoint), { class: "chip stop", "aria-label": `Remove the breakpoint ${describe(breakpoint)}`, ...tie(breakpoint) }),
    );
    this.#breakpoints.hidden = chips.length === 0;
    this.#breakpoints.replaceChildren(h("span", { class: "note" }, "Breakpoints"), ...chips);
  }

  async start() {
    const { program, marks } = this.#context;
    let own: Inspector | undefined;
    const onStart = (inspector: Inspector) => {
      this.#inspector = own = inspector;
      this.#leavePause("Running…");
    };
    await program.run({ op: "run", debug: true, breakpoints: marks.breakpoints }, onStart, (news) => this.#hear(news));
    own?.close();
    if (this.#inspector !== own) return;
    this.#inspector = undefined;
    this.#paused.hidden = true;
    this.#leavePause("The program is not running.");
  }

  #hear({ breakpoints, pause }: News) {
    if (breakpoints) this.#context.marks.setBreakpoints(breakpoints);
    const thread = pause?.threads[0];
    if (!pause || !thread) return;
    this.#pause = pause;
    this.#variables.advance();
    const compiled = thread.frames.filter(({ deoptimized }) => deoptimized).length;
    const deoptimized = compiled > 0 ? ` It was in compiled code, so ${count(compiled, "frame")} ${compiled === 1 ? "was" : "were"} deoptimised for the interpreter.` : "";
    this.#update(`${reasons[pause.reason]}${thread.frames[0] ? ` in ${thread.frames[0].label}` : ""}.${deoptimized}`);
    this.#context.workbench.runner.showPaused(true);
    this.#paused.hidden = false;
    this.#showThreads(pause, thread);
  }

  #resume(step: StepKind) {
    this.#inspector?.command({ op: "resume", step, thread: this.#thread?.id ?? 0, breakpoints: this.#context.marks.breakpoints });
    this.#context.workbench.runner.showPaused(false);
    this.#leavePause("Running…");
  }

  #leavePause(status: string) {
    this.#pause = undefined;
    this.#context.marks.pauseAt(undefined);
    this.#update(status);
  }

  #update(status: string) {
    this.#status.textContent = status;
    this.#startButton.textContent = this.#inspector ? "Restart" : "Debug";
    // What was shown stays, dimmed, so that a quick step does not flicker.
    this.#paused.inert = !this.#pause;
    enable(this.#pauseButton, Boolean(this.#inspector && !this.#pause));
    for (const control of [this.#continueButton, ...this.#stepButtons]) enable(control, Boolean(this.#pause));
  }

  #showThreads({ threads, moreThreads }: Pause, first: Thread) {
    const select = h("select", {}, ...threads.map(({ name, state, daemon }) => h("option", {}, `${name} (${state}${daemon ? ", daemon" : ""})`)));
    if (moreThreads > 0) select.append(h("option", { disabled: true }, `and ${moreThreads} more`));
    const frames = h("div", { class: "frames" });
    select.addEventListener("change", () => this.#showFrames(frames, threads[select.selectedIndex] ?? first));
    this.#stack.replaceChildren(toolbar(h("label", {}, h("span", { class: "note" }, "Thread"), select)), scroller("Frames", frames));
    this.#showFrames(frames, first);
  }

  #showFrames(list: HTMLElement, thread: Thread) {
    this.#thread = thread;
    const choose = (index: number) => {
      buttons.forEach((other, i) => other.setAttribute("aria-pressed", String(i === index)));
      scrollTo(buttons[index]);
      this.#showFrame(thread, index);
    };
    const buttons = thread.frames.map((frame, index) => {
      const element = button("", () => choose(index), { class: frame.library ? "library" : "", ...tie(frame) });
      element.append(h("code", {}, frame.label), h("span", { class: "note" }, frame.line ? `${frame.file}:${frame.line}` : `dex pc ${hex(frame.pc)}`));
      if (frame.deoptimized) element.append(h("span", { class: "badge" }, "deoptimised"));
      return element;
    });
    list.replaceChildren(...buttons);
    if (thread.moreFrames > 0) list.append(note(`and ${count(thread.moreFrames, "more frame")}`));
    if (buttons.length === 0) list.append(note("This thread is in the runtime's own code."));
    choose(this.#pause?.reason === "step" && thread === this.#pause.threads[0] ? 0 : Math.max(0, thread.frames.findIndex(({ library }) => !library)));
  }

  #showFrame(thread: Thread, index: number) {
    const [inspector, frame] = [this.#inspector, thread.frames[index]];
    if (frame?.file) this.#context.workbench.reveal(frame.file);
    this.#context.marks.pauseAt(frame);
    void this.#frame
      .fill(async () => {
        if (!inspector || !frame) return [];
        const detail = await inspector.ask("frame", { thread: thread.id, frame: index });
        const vregs = scroller("Vregs", h("div", { class: "variables" }, ...(await this.#variables.draw(inspector, detail))));
        const code = detail.code.length > 0 ? this.#code(frame, detail) : note("This method is native: it has no dex code.");
        return [h("div", { class: "pair" }, part("ShadowFrame", `${frame.bytes} bytes`, vregs), part("Dex code", `at ${hex(frame.pc)}`, code))];
      })
      .then(() => scrollTo(this.#frame.element.querySelector(".current")));
  }

  #code(frame: Frame, { method, code }: FrameDetail): HTMLElement {
    const { marks } = this.#context;
    const lines = code.map((row) => {
      const line = bytecodeRow(row, hex(row.address));
      line.classList.toggle("current", row.address === frame.pc);
      if (frame.library) return line;
      const breakpoint = { method, pc: row.address };
      const toggle = h("input", { type: "checkbox", class: "breakpoint", checked: marks.has(breakpoint), "aria-label": `Breakpoint at ${hex(row.address)}` });
      toggle.addEventListener("change", () => toggle.checked !== marks.has(breakpoint) && marks.toggle(breakpoint));
      line.prepend(toggle);
      return line;
    });
    return scroller("Dex code", h("div", { class: "listing" }, ...lines));
  }
}
