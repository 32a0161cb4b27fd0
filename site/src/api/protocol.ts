// What the page and a worker say to each other. Request and Result mirror internal/launch.
import type { FailureKind } from "./errors.ts";
import type { ClassInfo, Diagnostic, Stats, Tier, Verification, WrittenFile } from "./types.ts";

export type Bytes = Uint8Array<ArrayBuffer>;
export type Stream = 1 | 2;

export interface Request {
  op: "run" | "call" | "javac" | "dex" | "classes" | "verify" | "inspect" | "precompile";
  files: { name: string }[];
  mainClass?: string;
  replace?: string;
  args?: readonly string[];
  tier?: Tier;
  heapLimit?: number;
  fuel?: number;
  outputLimit?: number;
  seed?: number;
  properties?: Record<string, string>;
  assertions?: readonly string[];
  timeZone?: string;
  /** In seconds east of UTC. */
  timeZoneOffset?: number;
  workingFiles?: boolean;
  cache?: boolean;
  learn?: boolean;
  image?: string;
  profile?: string;
  filter?: "speed-profile";
}

export interface Result {
  exitCode: number;
  failure?: { kind: FailureKind; message: string; stack?: string };
  diagnostics?: Diagnostic[];
  classes?: ClassInfo[];
  verification?: Verification;
  profile?: string;
  stats?: Stats;
  outputName?: string;
}

export type ToWorker =
  | { type: "load"; runtime: WebAssembly.Module; link: WebAssembly.Module }
  | { type: "assets"; assets: Map<string, Bytes> }
  | { type: "start"; request: Request; files: Bytes[] }
  | { type: "answer"; data: Bytes; error?: string; files?: Bytes[] }
  | { type: "stdin"; data: Bytes | null }
  | { type: "shown"; cost: number };

export type FromWorker =
  | { type: "call"; name: string; data: Bytes }
  | { type: "prefetch"; names: string[] }
  | { type: "notify"; data: Bytes }
  | { type: "output"; stream: Stream; data: Bytes }
  | { type: "stdin" }
  | { type: "written"; file: WrittenFile }
  | { type: "done"; result: Result; output?: Bytes };

/** The part of a request that names its files. Their bytes travel beside it. */
export function describe(files: Map<string, Bytes>): Pick<Request, "files" | "workingFiles"> {
  return { files: [...files.keys()].map((name) => ({ name })), workingFiles: true };
}

/** What one output message counts against the backlog that a worker may build up. */
export function outputCost(data: Bytes): number {
  return data.length + 1024;
}

export function toJson(value: unknown): Bytes {
  return new TextEncoder().encode(JSON.stringify(value));
}

export function fromJson<T>(data: Bytes): T {
  return JSON.parse(new TextDecoder().decode(data)) as T;
}
