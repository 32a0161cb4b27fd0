import { messageOf } from "../api/errors.ts";
import { outputCost, type Bytes, type Stream, type ToWorker } from "../api/protocol.ts";
import { decodeQuestion, encodeAnswer, type CallName } from "../protocol/codec.ts";
import type { HostEvent, Request, Result } from "../protocol/engine.ts";
import { draw } from "./drawing.ts";
import { port } from "./port.ts";
import { stackBytes } from "./stack.ts";

/** Output that the page has not shown yet. Past this the program waits, so a flood costs no memory. */
const maxBacklog = 512 * 1024;
/** One huge write goes in parts of this size, between which the page can attend to its user. */
const maxMessage = 64 * 1024;
/** How long a busy program may keep an event from a thread that waits for it. */
const eventLatencyMs = 20;
const maxTimeoutMs = 2 ** 31 - 1;

/** These have no answer, and may be made where Go cannot block. */
const unanswered = new Set<CallName>(["prefetch", "notify", "written", "dex"]);

type Reply = (data: Bytes, error: string | undefined) => void;

/** The outside, as wasm/js calls it. Go is resumed by callbacks, never from within its own calls. */
export class Host {
  readonly #request: Request;
  readonly #files: Bytes[];
  /** Files of the library that the page has sent unasked. */
  readonly #assets: Map<string, Bytes>;
  #reply?: Reply;
  /** The queue of events, oldest first. */
  readonly #events: HostEvent[] = [];
  /** How many questions the page has yet to answer with an event. */
  #openQuestions = 0;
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
    if (message.type === "files") this.#files.push(...message.files);
    if (message.type === "answer") this.#reply?.(message.data, message.error);
    if (message.type === "shown") this.#backlog -= message.cost;
    if (message.type === "event") {
      this.#openQuestions--;
      this.#events.push(message.event);
    }
    this.#wake?.();
  }

  finish(result: Result) {
    if (!this.finished) port.postMessage({ type: "done", result });
    this.finished = true;
  }

  /** Returns the answer if it is at hand; otherwise `reply` gets it later. */
  call(name: CallName, data: Bytes, reply: Reply): Bytes | undefined {
    if (name === "draw") {
      draw(data, () => this.#fetchPlayer()).then(
        (drawn) => reply(drawn, undefined),
        (error) => reply(new Uint8Array(), messageOf(error)),
      );
      return undefined;
    }
    const answer = this.#answerHere(name, data);
    if (answer) return answer;
    const waits = !unanswered.has(name);
    port.postMessage({ type: "call", name, data, waits });
    if (!waits) return new Uint8Array();
    this.#reply = reply;
    return undefined;
  }

  #fetchPlayer(): Promise<Bytes> {
    port.postMessage({ type: "player" });
    return new Promise((resolve) => (this.#reply = resolve));
  }

  /** Returns nothing for a call that the page must answer. */
  #answerHere(name: CallName, data: Bytes): Bytes | undefined {
    switch (name) {
      case "request":
        return encodeAnswer(name, this.#request);
      case "file":
        return this.#files.shift();
      case "asset":
        return this.#assets.get(decodeQuestion(name, data));
      case "ask":
        this.#openQuestions++;
        port.postMessage({ type: "ask", question: decodeQuestion(name, data) });
        return new Uint8Array();
      case "event":
        return encodeAnswer(name, this.#events.shift() ?? ({ data: new Uint8Array() } as HostEvent));
      case "result":
        this.finish(decodeQuestion(name, data));
        return new Uint8Array();
    }
    return undefined;
  }

  write(stream: Stream, data: Bytes) {
    for (let at = 0; at < data.length; at += maxMessage) {
      const part = data.slice(at, at + maxMessage);
      this.#backlog += outputCost(part);
      port.postMessage({ type: "output", stream, data: part });
    }
  }

  /** Says whether the program should call `wait`, so that messages can arrive. */
  needsTurn(): boolean {
    const mayHaveMissedEvent = this.#openQuestions > 0 && performance.now() - this.#lastTurn > eventLatencyMs;
    return this.#backlog > maxBacklog || mayHaveMissedEvent;
  }

  wait(ms: number, resume: () => void) {
    let due = false;
    const timer = setTimeout(
      () => {
        due = true;
        this.#wake?.();
      },
      Math.min(ms, maxTimeoutMs),
    );
    this.#wake = () => {
      if (this.#backlog > maxBacklog || !(due || this.#events.length > 0)) return;
      clearTimeout(timer);
      this.#wake = undefined;
      this.#lastTurn = performance.now();
      resume();
    };
    if (this.#events.length > 0) queueMicrotask(() => this.#wake?.());
  }

  entropy(size: number): Bytes {
    const data = new Uint8Array(size);
    const quota = 65536;
    for (let at = 0; at < size; at += quota) crypto.getRandomValues(data.subarray(at, at + quota));
    return data;
  }
}
