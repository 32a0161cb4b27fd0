import { button, h } from "../../ui/dom.ts";
import { DebugSession } from "../debug-session.ts";
import type { Context, Pane } from "../pane.ts";
import type { Breakpoint, Pause, StepKind } from "../../protocol/inspector.ts";
import type { News } from "../queries.ts";
import { tie } from "../source.ts";
import { action, count, enable, hex, note, toolbar } from "../widgets.ts";
import { Stack } from "./stack.ts";

const steps: Record<string, StepKind> = { Over: "over", Into: "into", Out: "out", Instruction: "instruction" };
const invitation =
  "Click beside a line's number, or press F9 on it, to set a breakpoint. " +
  "With none set, Debug pauses at the program's first instruction.";
/** The status names no more of a deadlock's threads than this. The list of threads has the rest. */
const maxWaits = 4;

function describe({ file, line, method, pc = 0 }: Breakpoint): string {
  return method ? `${method.slice(method.indexOf("->") + 2, method.indexOf("("))} at ${hex(pc)}` : `${file}:${line}`;
}

function explain({ reason, threads, exception }: Pause): string {
  if (reason === "deadlock") {
    const waits = threads.filter(({ waits }) => waits).map(({ name, waits }) => `"${name}" waits ${waits}.`);
    return ["Paused at a deadlock: no thread can go on.", ...waits.slice(0, maxWaits)].join(" ");
  }
  const frames = threads[0]?.frames ?? [];
  const where = frames[0] ? ` in ${frames[0].label}` : "";
  if (exception) return `Paused at an exception that nothing catches, thrown${where}. ${exception.text}`;
  const paused = `${reason === "breakpoint" ? "Paused at a breakpoint" : "Paused"}${where}.`;
  const compiled = frames.filter(({ deoptimized }) => deoptimized).length;
  if (compiled === 0) return paused;
  const were = compiled === 1 ? "was" : "were";
  return `${paused} It was in compiled code, so ${count(compiled, "frame")} ${were} deoptimised for the interpreter.`;
}

/** A session and what shows it, which end together. */
interface Run {
  session: DebugSession;
  stack: Stack;
}

/** Runs the program under the debugger, and shows its threads, frames and objects while it is paused. */
export class DebuggerPane implements Pane {
  readonly element = h("div", { class: "view fits" });
  readonly #context: Context;
  readonly #startButton = button("Debug", () => this.start(), { class: "primary" });
  readonly #pauseButton = action("Pause", () => this.#run?.session.inspector.post({ op: "pause" }));
  readonly #continueButton = action("Continue", () => this.#resume("continue"));
  readonly #stepButtons = Object.entries(steps).map(([label, step]) =>
    action(label, () => this.#resume(step), { "aria-label": `Step ${step}` }),
  );
  readonly #status = h("p", { class: "about", role: "status" });
  readonly #edited = note("This run has the source as it was before your edits. Restart to run them.");
  readonly #breakpoints = toolbar();
  readonly #paused = h("div", { class: "slot" });
  #run?: Run;

  constructor(context: Context) {
    this.#context = context;
    const stepping = toolbar(h("span", { class: "note" }, "Step"), h("div", { class: "choice" }, ...this.#stepButtons));
    const controls = toolbar(this.#startButton, this.#pauseButton, this.#continueButton, stepping);
    controls.classList.add("run-controls");
    this.element.append(controls, this.#breakpoints, this.#status, this.#edited, this.#paused);
    context.marks.addEventListener("breakpoints", () => {
      this.#run?.session.sendBreakpoints();
      this.show();
    });
    context.marks.addEventListener("edited", () => {
      this.#edited.hidden = !this.#run?.session.moment.isEdited;
      if (this.#run?.session.pause) this.#run.stack.redraw();
    });
    this.#update(invitation);
  }

  show() {
    const { marks } = this.#context;
    const remove = (breakpoint: Breakpoint) => {
      marks.toggle(breakpoint);
      (this.#breakpoints.querySelector("button") ?? this.element.querySelector("button"))?.focus();
    };
    const chips = marks.breakpoints.map((breakpoint) => {
      const text = describe(breakpoint);
      const attributes = { class: "chip stop", "aria-label": `Remove the breakpoint ${text}`, ...tie(breakpoint) };
      return button(text, () => remove(breakpoint), attributes);
    });
    this.#breakpoints.hidden = chips.length === 0;
    this.#breakpoints.replaceChildren(h("span", { class: "note" }, "Breakpoints"), ...chips);
  }

  async start() {
    const { program, marks } = this.#context;
    let run: Run | undefined;
    await program.run({
      begin: (inspector, moment) => {
        const session = new DebugSession(inspector, moment, marks);
        run = { session, stack: new Stack(this.#context, session) };
        this.#setRun(run, "Running…");
        return { debug: true, breakpoints: session.breakpoints };
      },
      hear: (news) => run && run === this.#run && this.#hear(run, news),
    });
    run?.session.inspector.close();
    if (this.#run === run) this.#setRun(undefined, "The program is not running.");
  }

  #setRun(run: Run | undefined, status: string) {
    this.#run = run;
    this.#paused.replaceChildren();
    this.#context.marks.pauseAt(undefined);
    this.#update(status);
  }

  #hear({ session, stack }: Run, { breakpoints, pause }: News) {
    if (breakpoints) session.settle(breakpoints);
    if (!pause) return;
    session.pause = pause;
    this.#update(explain(pause));
    this.#context.workbench.runner.showPaused(true);
    if (!stack.element.parentNode) this.#paused.append(stack.element);
    stack.show(pause);
  }

  #resume(step: StepKind) {
    this.#run?.session.resume(step, this.#run.stack.thread?.id ?? 0);
    this.#context.workbench.runner.showPaused(false);
    this.#context.marks.pauseAt(undefined);
    this.#update("Running…");
  }

  #update(status: string) {
    const session = this.#run?.session;
    const reason = session?.pause?.reason;
    this.#status.textContent = status;
    this.#status.classList.toggle("bad", reason === "exception" || reason === "deadlock");
    this.#edited.hidden = !session?.moment.isEdited;
    this.#startButton.textContent = session ? "Restart" : "Debug";
    // What was shown stays, dimmed, so that a quick step does not flicker.
    this.#paused.inert = !reason;
    enable(this.#pauseButton, Boolean(session && !reason));
    enable(this.#continueButton, Boolean(reason));
    for (const control of this.#stepButtons) enable(control, Boolean(reason) && reason !== "deadlock");
  }
}
