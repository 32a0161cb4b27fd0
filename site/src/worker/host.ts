import { outputCost, type Bytes, type Request, type Result, type Stream, type ToWorker } from "../api/protocol.ts";
import { port } from "./port.ts";
import { stackBytes } from "./stack.ts";

/** Output that the page has not shown yet. Past this the program waits, so a flood costs no memory. */
const maxBacklog = 512 * 1024;
/** One huge write goes in parts of this size, between which the page can attend to its user. */
const maxMessage = 64 * 1024;
/** How long a busy program may keep a thread that reads stdin from its input. */
const inputLatencyMs = 20;
const maxTimeoutMs = 2 ** 31 - 1;

type Reply = (data: Bytes, error?: string) => void;

/** The outside, as wasm/js calls it. Go is resumed by callbacks, never from within its own calls. */
export class Host {
  readonly #request: Request;
  readonly #files: Bytes[];
  /** Files of the library that the page has sent unasked. */
  readonly #assets: Map<string, Bytes>;
  #output?: Bytes;
  #reply?: Reply;
  #input = new Uint8Array();
  #inputState: "idle" | "asked" | "ended" = "idle";
  #backlog = 0;
  #lastTurn = 0;
  #wake?: () => void;
  readonly stackBytes = stackBytes;
  finished = false;

  constructor(request: Request, files: Bytes[], assets: Map<string, Bytes>) {
    this.#assets = assets;
    this.#request = request;
    this.#files = files;
  }

  receive(message: ToWorker) {
    if (message.type === "answer") {
      this.#files.push(...(message.files ?? []));
      this.#reply?.(message.data, message.error);
    }
    if (message.type === "shown") this.#backlog -= message.cost;
    if (message.type === "stdin") {
      this.#inputState = message.data ? "idle" : "ended";
      this.#input = message.data ?? this.#input;
    }
    this.#wake?.();
  }

  finish(result: Result) {
    if (!this.finished) port.postMessage({ type: "done", result, output: this.#output });
    this.finished = true;
  }

  /** Returns the answer if it is at hand; otherwise `reply` gets it later. */
  call(name: string, data: Bytes, reply: Reply): Bytes | undefined {
    switch (name) {
      case "request":
        return new TextEncoder().encode(JSON.stringify(this.#request));
      case "file":
        return this.#files.shift();
      case "asset": {
        const asset = this.#assets.get(new TextDecoder().decode(data));
        if (asset) return asset;
        break;
      }
      case "prefetch":
        port.postMessage({ type: "prefetch", names: new TextDecoder().decode(data).split(" ") });
        return new Uint8Array();
      case "output":
        return (this.#output = data).subarray(0, 0);
      case "notify":
        port.postMessage({ type: "notify", data });
        return new Uint8Array();
      case "written": {
        const end = data.indexOf(0);
        const name = new TextDecoder("utf-8", { ignoreBOM: true }).decode(data.subarray(0, end));
        port.postMessage({ type: "written", file: { name, bytes: data.slice(end + 1) } });
        return new Uint8Array();
      }
      case "result":
        this.finish(JSON.parse(new TextDecoder().decode(data)) as Result);
        return new Uint8Array();
    }
    this.#reply = reply;
    port.postMessage({ type: "call", name, data });
    return undefined;
  }

  write(stream: Stream, data: Bytes) {
    for (let at = 0; at < data.length; at += maxMessage) {
      const part = data.slice(at, at + maxMessage);
      this.#backlog += outputCost(part);
      port.postMessage({ type: "output", stream, data: part });
    }
  }

  /** Returns up to `size` bytes, which are none while input is awaited, or null at its end. */
  read(size: number): Bytes | null {
    const data = this.#input.subarray(0, size);
    this.#input = this.#input.subarray(size);
    if (data.length > 0) return data;
    if (this.#inputState === "idle") {
      this.#inputState = "asked";
      port.postMessage({ type: "stdin" });
    }
    return this.#inputState === "ended" ? null : data;
  }

  /** Says whether the program should call `wait`, so that messages can arrive. */
  needsTurn(): boolean {
    return (
      this.#backlog > maxBacklog ||
      (this.#inputState === "asked" && performance.now() - this.#lastTurn > inputLatencyMs)
    );
  }

  wait(ms: number, forInput: boolean, resume: () => void) {
    let due = false;
    const timer = setTimeout(
      () => {
        due = true;
        this.#wake?.();
      },
      Math.min(ms, maxTimeoutMs),
    );
    this.#wake = () => {
      if (this.#backlog > maxBacklog || !(due || (forInput && this.#inputState !== "asked"))) return;
      clearTimeout(timer);
      this.#wake = undefined;
      this.#lastTurn = performance.now();
      resume();
    };
    if (forInput && this.#inputState !== "asked") queueMicrotask(() => this.#wake?.());
  }

  entropy(size: number): Bytes {
    const data = new Uint8Array(size);
    const quota = 65536;
    for (let at = 0; at < size; at += quota) crypto.getRandomValues(data.subarray(at, at + quota));
    return data;
  }
}
