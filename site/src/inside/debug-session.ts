import type { Inspector } from "./inspector.ts";
import type { Moment } from "./moment.ts";
import type { Breakpoint, Pause, StepKind } from "../protocol/inspector.ts";
import type { SourceMarks } from "./source.ts";

const isPlaced = ({ line, method }: Breakpoint) => Boolean(line ?? method);

/**
 * One run under the debugger. The program stays as it was when the run began, while its files can be
 * edited, so every line that passes between the two is translated.
 */
export class DebugSession {
  readonly inspector: Inspector;
  readonly moment: Moment;
  pause?: Pause;
  readonly #marks: SourceMarks;

  constructor(inspector: Inspector, moment: Moment, marks: SourceMarks) {
    this.inspector = inspector;
    this.moment = moment;
    this.#marks = marks;
  }

  /** The breakpoints in the running program's lines. Those on lines that it does not have wait for the next run. */
  get breakpoints(): Breakpoint[] {
    return this.#marks.breakpoints.map((breakpoint) => this.moment.toThen(breakpoint)).filter(isPlaced);
  }

  /** Takes the places to which the runtime has moved the breakpoints that were on lines without code. */
  settle(settled: Breakpoint[]) {
    const waiting = this.#marks.breakpoints.filter((breakpoint) => !isPlaced(this.moment.toThen(breakpoint)));
    const moved = settled.map((breakpoint) => this.moment.toNow(breakpoint)).filter(isPlaced);
    this.#marks.setBreakpoints([...moved, ...waiting]);
  }

  sendBreakpoints() {
    if (!this.pause) this.inspector.post({ op: "breakpoints", breakpoints: this.breakpoints });
  }

  resume(step: StepKind, thread: number) {
    this.pause = undefined;
    this.inspector.command({ op: "resume", step, thread, breakpoints: this.breakpoints });
  }
}
