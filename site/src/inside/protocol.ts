// What the page and an inspector say to each other. It mirrors internal/inspect.

/** A line of a source file. Code that comes from none has neither field. */
export interface Place {
  file?: string;
  line?: number;
}

export interface Method extends Place {
  /** In smali's form. */
  id: string;
  label: string;
  class: string;
  name: string;
  lastLine: number;
  generated: boolean;
}

export interface Row extends Place {
  address: number;
  text: string;
  code?: string;
}

export interface Listing {
  rows: Row[];
  bytes: number;
  notes?: string[];
}

export interface GraphNode extends Place {
  id: number;
  text: string;
  phi?: boolean;
  env?: string;
}

export interface Block {
  id: number;
  nodes?: GraphNode[];
  succs?: number[];
  handlers?: number[];
  dominator?: number;
  loop?: number;
  depth?: number;
  catches?: boolean;
  cold?: boolean;
}

export interface Bytecode {
  dex: Listing;
  registers: number;
  jvm?: Listing;
  locals: number;
  before?: Block[];
  after?: Block[];
  parameters: { name: string; type: string }[] | null;
  unsteppable?: string;
  sizes: { classFiles: number; classBytes: number; dexBytes: number };
}

export interface Step {
  address: number;
  slots: { label: string; name?: string; text: string }[];
  stack?: string[];
}

export interface Recording {
  steps: Step[];
  outcome: string;
}

export interface Section {
  name: string;
  count: number;
  offset: number;
  bytes: number;
}

export interface DexFile {
  name: string;
  version: number;
  bytes: number;
  sections: Section[];
}

export interface Cursor {
  index: number;
  offset: number;
}

export interface Field extends Place {
  offset: number;
  length: number;
  name: string;
  encoding: string;
  value: string;
}

export interface Page {
  items: { title: string; fields: Field[]; cut?: boolean }[];
  offset: number;
  /** In base64. */
  bytes: string;
  next?: Cursor;
}

export interface Pass {
  name: string;
  blocks: Block[];
  counts?: string[];
}

export interface Call extends Place {
  caller: string;
  target: string;
  verdict: string;
}

export interface Graphs {
  passes: Pass[];
  calls: Call[];
  profiled: boolean;
}

export interface Span extends Place {
  value: string;
  node: string;
  /** Or "stack". */
  register: string;
  from: number;
  to: number;
}

export interface MachineCode extends Listing {
  spans: Span[];
  profiled: boolean;
}

/** A line of source, or an instruction of a method. */
export interface Breakpoint extends Place {
  method?: string;
  pc?: number;
}

export type StepKind = "continue" | "over" | "into" | "out" | "instruction";

export interface Frame extends Place {
  label: string;
  pc: number;
  library: boolean;
  bytes: number;
  deoptimized: boolean;
}

export interface Thread {
  id: number;
  name: string;
  state: string;
  daemon: boolean;
  frames: Frame[];
  moreFrames: number;
}

export interface Pause {
  reason: "breakpoint" | "step" | "pause";
  threads: Thread[];
  moreThreads: number;
}

export interface Value {
  text: string;
  /** A handle for the `members` query. */
  object?: number;
  address?: number;
}

export interface Variable extends Value {
  name: string;
  type?: string;
}

export interface VReg extends Variable {
  label: string;
  argument: boolean;
  unset: boolean;
}

export interface FrameDetail {
  method: string;
  vregs: VReg[];
  statics: Value;
  code: Row[];
}

export interface TraceEvent extends Place {
  kind: "compiled" | "skipped" | "deoptimised" | "invalidated" | "osr" | "collected";
  time: number;
  duration: number;
  subject: string;
  detail: string;
  library: boolean;
}

export interface Load extends Place {
  id: number;
  class: string;
  asked: string[];
  definer: string;
  known: boolean;
  library: boolean;
  stages: { name: string; time: number }[];
}

export interface TraceUpdate {
  time: number;
  events: TraceEvent[] | null;
  loads: Load[] | null;
  omitted: number;
}

export interface Site extends Place {
  pc: number;
  target?: string;
  receivers?: { class: string; count: number }[];
  others?: number;
  branch?: string;
}

export interface Profile extends Place {
  label: string;
  compiled: boolean;
  sites: Site[];
}

/** Each query's fields, and its answer. */
export interface Queries {
  methods: [{ search: string }, { methods: Method[]; more: number }];
  bytecode: [{ method: string }, Bytecode];
  steps: [{ method: string; args: string[] }, { jvm?: Recording; dex: Recording }];
  files: [object, DexFile[]];
  page: [{ file: number; section: number; cursor?: Cursor }, Page];
  graphs: [{ method: string }, Graphs];
  machineCode: [{ method: string; isa: string }, MachineCode];
  frame: [{ thread: number; frame: number }, FrameDetail];
  members: [{ object: number; from: number }, { variables: Variable[]; more: number }];
}

/** What makes the program go on. It has no answer: news follows. */
export type Command =
  | { op: "run"; debug: boolean; breakpoints?: Breakpoint[] }
  | { op: "resume"; step: StepKind; thread: number; breakpoints: Breakpoint[] };

/** What a program that is being debugged picks up while it runs. */
export type Mail = { op: "pause" } | { op: "breakpoints"; breakpoints: Breakpoint[] };

export interface News {
  trace?: TraceUpdate;
  /** Where the breakpoints have gone, if some were on lines without code. */
  breakpoints?: Breakpoint[];
  pause?: Pause;
  end?: { exitCode: number; profiles: Profile[] | null };
}

export interface Message extends News {
  answer?: unknown;
  error?: string;
}
