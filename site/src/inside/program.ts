import type { Diagnostic, RunOptions, RunResult, WrittenFile } from "../api/types.ts";
import { fromBase64 } from "../api/values.ts";
import type { Runner } from "../ui/runner.ts";
import type { News, Queries, RunCommand } from "./queries.ts";
import type { Load, Profile, TraceEvent } from "../protocol/inspector.ts";
import { Inspector } from "./inspector.ts";
import type { Moment } from "./moment.ts";
import type { SourceMarks } from "./source.ts";

/** A worker that no one has asked anything for this long gives its memory back. */
const idleMs = 60_000;

/** What the panes need of the page that they are in. */
export interface Workbench {
  readonly runner: Runner;
  /** The files and settings as they are now. */
  options(): Promise<RunOptions>;
  mark(diagnostics: Diagnostic[]): void;
  /** Offers the files that a run has written. */
  showWritten(files: WrittenFile[]): void;
  /** Brings a source file's editor into view. */
  reveal(file: string): void;
}

/** A method in smali's form, and its arguments as `dextab call` takes them. */
export interface MethodCall {
  method: string;
  args: (string | null)[];
}

/** What watches a run. */
interface Watcher {
  /** Is given the run's inspector and the files as they are at its start, and says how to run. */
  begin(inspector: Inspector, moment: Moment): RunCommand;
  hear(news: News): unknown;
}

/** What is known of a recorded run so far. */
export interface Trace {
  time: number;
  events: TraceEvent[];
  loads: Map<number, Load>;
  omitted: number;
  running: boolean;
  /** The files as they were when it began. */
  moment: Moment;
  /** Whether the files or the settings have changed since it began. */
  outdated?: boolean;
  profiles?: Profile[];
}

/** The program in the editor, and the workers that look into it. It fires `trace` as a recording grows. */
export class Program extends EventTarget {
  trace?: Trace;
  /** What a run calls in place of main. */
  call?: MethodCall;
  /** Whether the compiler's panes use the profile of the recorded run. */
  useProfile = false;
  readonly #workbench: Workbench;
  readonly #marks: SourceMarks;
  #explorer?: Inspector;
  #recorded?: Inspector;
  #idle?: ReturnType<typeof setTimeout>;

  constructor(workbench: Workbench, marks: SourceMarks) {
    super();
    this.#workbench = workbench;
    this.#marks = marks;
  }

  get hasProfile(): boolean {
    return Boolean(this.#recorded?.isOpen && this.trace?.profiles);
  }

  /** Forgets all that was learnt from files that have changed since. A run in progress goes on. */
  forget() {
    this.#explorer?.close();
    if (this.trace) this.trace.outdated = true;
    if (this.trace?.running) this.#recorded = undefined;
    else this.#recorded?.close();
  }

  ask<Op extends keyof Queries>(op: Op, fields: Queries[Op][0]): Promise<Queries[Op][1]> {
    if (this.useProfile && this.hasProfile && this.#recorded && (op === "graphs" || op === "machineCode"))
      return this.#recorded.ask(op, fields);
    const inspector = this.#explorer?.isOpen
      ? this.#explorer
      : (this.#explorer = new Inspector(this.#workbench.options()));
    clearTimeout(this.#idle);
    return inspector.ask(op, fields).finally(() => {
      clearTimeout(this.#idle);
      this.#idle = setTimeout(() => inspector.close(), idleMs);
    });
  }

  /** Runs the program with the page's console and Stop button. The inspector outlives a run that ends by itself. */
  async run(watcher: Watcher) {
    const result = await this.#workbench.runner.start(
      (_, { signal, ...streams }) =>
        new Promise<RunResult>((resolve, reject) => {
          const options = this.#workbench.options().then((options) => ({ ...streams, ...options }));
          const inspector = new Inspector(options, (news) => {
            watcher.hear(news);
            if (!news.end) return;
            const written = (news.end.written ?? []).map(({ name, bytes }) => ({ name, bytes: fromBase64(bytes) }));
            resolve({ exitCode: news.end.exitCode, diagnostics: [], written });
          });
          signal.addEventListener("abort", () => inspector.close());
          if (signal.aborted) inspector.close();
          inspector.gone.then(resolve, reject);
          inspector.command({ op: "run", ...watcher.begin(inspector, this.#marks.now()), ...this.call });
        }),
    );
    if (!result) return;
    this.#workbench.mark(result.diagnostics);
    this.#workbench.showWritten(result.written);
  }

  async record() {
    this.#recorded?.close();
    const moment = this.#marks.now();
    const trace: Trace = { time: 0, events: [], loads: new Map(), omitted: 0, running: true, moment };
    this.trace = trace;
    let inspector: Inspector | undefined;
    this.dispatchEvent(new Event("trace"));
    await this.run({
      begin: (started, atStart) => {
        inspector = started;
        this.#recorded = started;
        trace.moment = atStart;
        return { debug: false };
      },
      hear: ({ trace: update, end }) => {
        if (!update) return;
        trace.time = update.time;
        trace.omitted = update.omitted;
        trace.profiles = end ? (end.profiles ?? []) : undefined;
        trace.events.push(...(update.events ?? []));
        for (const load of update.loads ?? []) trace.loads.set(load.id, load);
        this.dispatchEvent(new Event("trace"));
      },
    });
    trace.running = false;
    if (this.#recorded !== inspector) inspector?.close();
    this.dispatchEvent(new Event("trace"));
  }
}
