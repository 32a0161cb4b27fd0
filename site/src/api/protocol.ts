// What the page and a worker say to each other. The types of the runtime's own messages are in ../protocol.
import type { Bytes, CallName } from "../protocol/codec.ts";
import type { HostEvent, Question, Request, Result } from "../protocol/engine.ts";

export type { Bytes };
export type Stream = 1 | 2;

export type ToWorker =
  | { type: "load"; runtime: WebAssembly.Module; link: WebAssembly.Module }
  | { type: "assets"; assets: Map<string, Bytes> }
  | { type: "start"; request: Request; files: Bytes[] }
  | { type: "files"; files: Bytes[] }
  | { type: "answer"; data: Bytes; error?: string }
  | { type: "event"; event: HostEvent }
  | { type: "shown"; cost: number };

export type FromWorker =
  /** The worker stands still until it has the answer, unless there is none. */
  | { type: "call"; name: CallName; data: Bytes; waits: boolean }
  /** The answer is an event. */
  | { type: "ask"; question: Question }
  /** The answer is the script that plays drawing commands. */
  | { type: "player" }
  | { type: "output"; stream: Stream; data: Bytes }
  | { type: "done"; result: Result };

/** The part of a request that names its files. Their bytes travel beside it. */
export function describe(files: Map<string, Bytes>): Pick<Request, "files" | "workingFiles"> {
  return { files: [...files.keys()].map((name) => ({ name })), workingFiles: true };
}

/** What one output message counts against the backlog that a worker may build up. */
export function outputCost(data: Bytes): number {
  return data.length + 1024;
}
