// A recorded run. It mirrors runtime/tools/trace.
import type { Place } from "./code.ts";

export type Tier = "baseline" | "optimised";

export interface TraceEvent extends Place {
  kind: "compiled" | "adopted" | "skipped" | "deoptimised" | "invalidated" | "osr" | "collected";
  time: number;
  duration: number;
  subject: string;
  detail: string;
  /** That of the code, for an event that gives a method some. */
  tier?: Tier;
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
  branch?: { taken: number; notTaken: number; overflowed?: boolean };
}

export interface Profile extends Place {
  label: string;
  tier?: Tier;
  sites: Site[];
}
