// A method in each of its forms, from bytecode to machine code.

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
  parameters: { name: string; type: string; sample: string }[];
  unsteppable?: string;
  sizes: { classFiles: number; classBytes: number; dexBytes: number };
}

export interface Step {
  address: number;
  slots: { label: string; name?: string; text: string }[];
  stack?: string[];
  /** What has gone to System.out since the step before. */
  printed?: string;
}

export interface Recording {
  steps: Step[];
  outcome: string;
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
