// What the page and an inspector say to each other. It mirrors internal/inspect.
import type { Bytecode, Graphs, MachineCode, Method, Recording } from "./code.ts";
import type { Breakpoint, FrameDetail, Pause, StepKind, Variable } from "./debugging.ts";
import type { Cursor, DexFile, Page } from "./dex-file.ts";
import type { Profile, TraceUpdate } from "./trace.ts";

/** Each query's fields, and its answer. */
export interface Queries {
  methods: [{ search: string }, { methods: Method[]; more: number }];
  bytecode: [{ method: string }, Bytecode];
  steps: [{ method: string; args: (string | null)[] }, { jvm?: Recording; dex: Recording }];
  files: [{ download?: boolean }, { download: boolean; files: DexFile[] }];
  page: [{ download: boolean; file: number; section: number; cursor?: Cursor }, Page];
  graphs: [{ method: string }, Graphs];
  machineCode: [{ method: string; isa: string }, MachineCode];
  frame: [{ thread: number; frame: number }, FrameDetail];
  members: [{ object: number; from: number }, { variables: Variable[]; next: number; more: number }];
}

export interface RunCommand {
  debug: boolean;
  breakpoints?: Breakpoint[];
}

/** What makes the program go on. It has no answer: news follows. With a method, a run calls that in place of main. */
export type Command =
  | (RunCommand & { op: "run"; method?: string; args?: (string | null)[] })
  | { op: "resume"; step: StepKind; thread: number; breakpoints: Breakpoint[] };

/** What a program that is being debugged picks up while it runs. */
export type Mail = { op: "pause" } | { op: "breakpoints"; breakpoints: Breakpoint[] };

export interface News {
  trace?: TraceUpdate;
  /** Where the breakpoints have gone, if some were on lines without code. */
  breakpoints?: Breakpoint[];
  pause?: Pause;
  end?: { exitCode: number; profiles: Profile[] | null; written?: { name: string; bytes: string }[] };
}

export interface Message extends News {
  answer?: unknown;
  error?: string;
}
