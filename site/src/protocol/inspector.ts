// Generated from Go by internal/build/typescript. To change it, edit the Go and run `make generate`.

/** message is what the session sends: an answer, an error, or news of the run. */
export interface Message {
  /** Answer has the type that stands beside the query's Op. */
  answer?: unknown;
  error?: string;
  trace?: TraceUpdate;
  /** Breakpoints says where they have gone, if some were on lines without code. */
  breakpoints?: Breakpoint[];
  pause?: Pause;
  end?: End;
}

/** query is what the page sends. Each Op reads the fields that it needs. */
export interface Query {
  op: QueryOp;
  search?: string;
  /** Method is in smali's form. */
  method?: string;
  /** Args holds a string or null for each parameter. Go would lose the lone surrogates in them. */
  args?: unknown[];
  isa?: ISA;
  /** Download chooses the dex files of Download dex over those that run. Absent, the session chooses. */
  download?: boolean;
  file?: number;
  section?: number;
  cursor?: Cursor;
  debug?: boolean;
  breakpoints?: Breakpoint[];
  step?: StepKind;
  thread?: number;
  frame?: number;
  /** Object is the handle of a debug.Value, and From the first of its members that is wanted. */
  object?: number;
  from?: number;
}

export interface MethodList {
  methods: Method[];
  /** More counts those that match and are not listed. */
  more: number;
}

export interface Bytecode {
  dex: Listing;
  registers: number;
  /** JVM is absent for a method that came from no class file. */
  jvm?: Listing;
  locals: number;
  /** Before and After are the blocks of a method that has subroutines, around their inlining. */
  before?: Block[];
  after?: Block[];
  /** Parameters are what steps needs. Unsteppable says why it cannot be asked, if so. */
  parameters: Parameter[];
  unsteppable?: string;
  sizes: Sizes;
}

export interface Recordings {
  jvm?: Recording;
  dex: Recording;
}

export interface Graphs {
  passes: Pass[];
  calls: Call[];
  /** Profiled says that the compiler speculated on what the run had seen. */
  profiled: boolean;
}

export interface MachineCode {
  rows: Row[];
  bytes: number;
  /** Notes say what else belongs to the code, such as its handlers. */
  notes?: string[];
  /** Spans is empty for wasm, whose engine allocates the registers. */
  spans: Span[];
  profiled: boolean;
}

export interface DexFiles {
  /** Download says that they are those of Download dex, and not those that run. */
  download: boolean;
  files: DexFile[];
}

/** Page is a run of items, and their bytes. */
export interface Page {
  items: Item[];
  offset: number;
  bytes: string;
  next?: Cursor;
}

export interface FrameDetail {
  method: string;
  vregs: VReg[];
  statics: Value;
  code: Row[];
}

/** Members is some of what an object holds. */
export interface Members {
  variables: Variable[];
  /** Next is where the members that follow start, and More counts them. */
  next: number;
  more: number;
}

/** Place is a line of one of the user's source files. It is zero for code that comes from none. */
export interface Place {
  file?: string;
  line?: number;
}

/** Update is what has happened since the one before. */
export interface TraceUpdate {
  time: number;
  events?: TraceEvent[];
  /** Loads holds those that are new or have changed. */
  loads?: Load[];
  /** Omitted counts all that has been left out so far. */
  omitted: number;
}

/**
 * Breakpoint is a line of source or, with a Method in smali's form, a dex instruction. Only those
 * in the application count.
 */
export interface Breakpoint {
  file?: string;
  line?: number;
  method?: string;
  pc?: number;
}

/** Pause is the state of a paused VM. It is good until the run goes on. */
export interface Pause {
  reason: PauseReason;
  /** Threads has the one that paused first. */
  threads: Thread[];
  moreThreads: number;
  /** Exception is what is about to end the first thread, if that is the reason. */
  exception?: Value;
}

export interface End {
  exitCode: number;
  profiles?: Profile[];
  /** Written holds the files that the program has made or changed in its working folder. */
  written?: WrittenFile[];
}

/** queryOp says what the page wants. */
export type QueryOp =
  | "breakpoints"
  | "bytecode"
  | "close"
  | "files"
  | "frame"
  | "graphs"
  | "machineCode"
  | "members"
  | "methods"
  | "page"
  | "pause"
  | "resume"
  | "run"
  | "steps";

/** ISA names an instruction set. */
export type ISA =
  | "arm64"
  | "wasm"
  | "x86-64";

/** Cursor names an item of a section. The zero Cursor is its first. */
export interface Cursor {
  index: number;
  offset: number;
}

/** Step says how far a thread goes before the next pause. Only the application's code is stepped into. */
export type StepKind =
  | "continue"
  | "instruction"
  | "into"
  | "next"
  | "out"
  | "over";

export interface Method {
  file?: string;
  line?: number;
  id: string;
  label: string;
  class: string;
  name: string;
  lastLine: number;
  /** Generated says that no one wrote it. */
  generated: boolean;
}

export interface Listing {
  rows: Row[];
  bytes: number;
  /** Notes say what else belongs to the code, such as its handlers. */
  notes?: string[];
}

/** block is a basic block of an HGraph, or of JVM code. */
export interface Block {
  id: number;
  nodes?: GraphNode[];
  succs?: number[];
  /** Handlers are where its exceptions go. */
  handlers?: number[];
  /** Dominator is its immediate one, and Loop the header of the innermost loop that it is in. */
  dominator?: number;
  loop?: number;
  depth?: number;
  catches?: boolean;
  cold?: boolean;
}

export interface Parameter {
  name: string;
  type: string;
  /** Sample is a value of that type, written as for a call. */
  sample: string;
}

/** sizes compares the class files that went into the method's dex file with that file. */
export interface Sizes {
  classFiles: number;
  classBytes: number;
  dexBytes: number;
}

/** recording is every step of one call of a method. A call that it makes is one step. */
export interface Recording {
  steps: Step[];
  /** Outcome completes a sentence about the method, such as "returns 6". */
  outcome: string;
}

/** pass is the graph after one step of the compiler, and what that step counted. */
export interface Pass {
  name: string;
  blocks: Block[];
  counts?: string[];
}

/** call is what the inliner made of one call. */
export interface Call {
  file?: string;
  line?: number;
  caller: string;
  target: string;
  verdict: string;
}

/** row is a line of any listing. */
export interface Row {
  file?: string;
  line?: number;
  address: number;
  text: string;
  /** Code is its bytes, in hex. */
  code?: string;
}

/** span is a part of a value's live range: it is in one place from one address up to another. */
export interface Span {
  file?: string;
  line?: number;
  value: string;
  /** Node is the instruction of the graph that makes it. */
  node: string;
  /** or "stack" */
  register: string;
  from: number;
  to: number;
}

export interface DexFile {
  name: string;
  version: number;
  bytes: number;
  sections: Section[];
  lines: Line[];
}

/** Item is one item of a section. */
export interface Item {
  title: string;
  fields: Field[];
  /** Cut says that it has more fields than are shown. */
  cut?: boolean;
}

/** VReg is a virtual register, or the pair that holds a wide value. Its Name is that of its variable, if any. */
export interface VReg {
  text: string;
  /** Object is the handle by which Members opens it, or zero. */
  object?: number;
  /** Address is where an object is now. A collection may move it. */
  address?: number;
  name: string;
  type?: string;
  /** Label is such as "v2", or "v2:3" for a pair. */
  label: string;
  argument: boolean;
  /** Unset says that it holds nothing that the code could use. */
  unset: boolean;
}

/** Value is a Java value, as text. */
export interface Value {
  text: string;
  /** Object is the handle by which Members opens it, or zero. */
  object?: number;
  /** Address is where an object is now. A collection may move it. */
  address?: number;
}

/** Variable is a local, a field or an element. One without a name is a heading, or a line of a stack trace. */
export interface Variable {
  text: string;
  /** Object is the handle by which Members opens it, or zero. */
  object?: number;
  /** Address is where an object is now. A collection may move it. */
  address?: number;
  name: string;
  type?: string;
}

/** Event is one moment of the timeline. */
export interface TraceEvent {
  file?: string;
  line?: number;
  kind: TraceEventKind;
  time: number;
  duration: number;
  subject: string;
  detail: string;
  library: boolean;
  /** Tier is that of the code, for an event that gives a method some. */
  tier?: CodeTier;
}

/** Load is one search for a class, and what became of the class. */
export interface Load {
  file?: string;
  line?: number;
  id: number;
  class: string;
  /** Asked names the loaders in the order in which the question was passed on. */
  asked: string[];
  /** Definer is the loader whose class it is, or empty while none has been found. */
  definer: string;
  /** Known says that the class had been linked before. */
  known: boolean;
  /** Library says that the class is the library's, and no loader of the program's own was asked. */
  library: boolean;
  stages: Stage[];
}

/** Reason says why a run has paused. */
export type PauseReason =
  | "breakpoint"
  | "deadlock"
  | "exception"
  | "pause"
  | "step";

/** Thread is a paused thread. */
export interface Thread {
  id: number;
  name: string;
  state: ThreadState;
  daemon: boolean;
  /** Waits says what it waits for, in a deadlock. */
  waits?: string;
  /** Frames has the innermost first, and none of the runtime's own. */
  frames: Frame[];
  moreFrames: number;
}

/** Profile is what the interpreter and baseline code have noted of one method, for the optimiser. */
export interface Profile {
  file?: string;
  line?: number;
  label: string;
  /** Tier is that of the best code that it has had, if any. */
  tier?: CodeTier;
  sites: Site[];
}

export interface WrittenFile {
  name: string;
  bytes: string;
}

export interface GraphNode {
  file?: string;
  line?: number;
  id: number;
  text: string;
  phi?: boolean;
  /** Env is what it keeps for the interpreter to take over with. */
  env?: string;
}

/** step is the state before an instruction. */
export interface Step {
  address: number;
  /** Slots are the locals or the vregs. */
  slots: Slot[];
  stack?: string[];
  /** Printed is what has gone to System.out since the step before. */
  printed?: string;
}

/** Section is an entry of the file's map list. */
export interface Section {
  name: string;
  count: number;
  offset: number;
  /** Bytes reaches to the next section, padding included. */
  bytes: number;
}

/** Line is the code that a line of source has become. */
export interface Line {
  file?: string;
  line?: number;
  /** Section and Cursor lead to the page that has the first of its instructions, which starts at Offset. */
  section: number;
  cursor: Cursor;
  offset: number;
  /** Bytes is all of its instructions, though others may lie between them. */
  bytes: string;
}

/** Field is a run of bytes with one meaning. */
export interface Field {
  file?: string;
  line?: number;
  offset: number;
  length: number;
  name: string;
  encoding: Encoding;
  value: string;
}

/** Kind is what an Event is about. */
export type TraceEventKind =
  | "adopted"
  | "collected"
  | "compiled"
  | "deoptimised"
  | "invalidated"
  | "osr"
  | "skipped";

/** Tier says which of the two compilers made some code. */
export type CodeTier =
  | "baseline"
  | "optimised";

/** Stage is a step that a class has come to. */
export interface Stage {
  name: StageName;
  time: number;
}

/** ThreadState says whether a thread could run. */
export type ThreadState =
  | "blocked"
  | "runnable"
  | "sleeping"
  | "waiting";

/** Frame is a ShadowFrame. */
export interface Frame {
  file?: string;
  line?: number;
  label: string;
  pc: number;
  library: boolean;
  bytes: number;
  /** Deoptimized says that it was a quick frame until this pause. */
  deoptimized: boolean;
}

/**
 * Site is a call with its inline cache, or a branch. Optimised code counts nothing, so its
 * counts say what has happened, and never what has not.
 */
export interface Site {
  file?: string;
  line?: number;
  pc: number;
  target?: string;
  receivers?: Receiver[];
  /** Others counts the calls that found the cache full. */
  others?: number;
  branch?: Branch;
}

export interface Slot {
  label: string;
  name?: string;
  text: string;
}

/** Encoding is how a field is written, by the name of its type in the specification. */
export type Encoding =
  | "mutf8"
  | "sleb128"
  | "ubyte"
  | "ubyte[]"
  | "uint"
  | "uleb128"
  | "uleb128p1"
  | "ushort"
  | "ushort[]";

/** StageName says which step a Stage is. */
export type StageName =
  | "failed"
  | "initialised"
  | "initialising"
  | "linked"
  | "loaded"
  | "verified";

/** Receiver is an entry of an inline cache. */
export interface Receiver {
  class: string;
  count: number;
}

/** Branch counts the ways that a branch has gone. */
export interface Branch {
  taken: number;
  notTaken: number;
  /** Overflowed says that its method has counted for so long that these may have gone round. */
  overflowed?: boolean;
}

/** Why compiled code has deoptimised. */
export type DeoptReason =
  | "unreached"
  | "unresolved"
  | "check"
  | "inline-cache"
  | "hoisted"
  | "hoisted-from-branch"
  | "intrinsic";
