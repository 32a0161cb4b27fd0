// A paused program. It mirrors runtime/tools/debug.
import type { Place, Row } from "./code.ts";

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
  /** What it waits for, in a deadlock. */
  waits?: string;
  frames: Frame[];
  moreFrames: number;
}

export interface Pause {
  reason: "breakpoint" | "step" | "pause" | "exception" | "deadlock";
  /** What is about to end the first thread. */
  exception?: Value;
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
