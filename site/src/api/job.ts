import { decodeQuestion, encodeAnswer, type Answer, type CallName, type Question } from "../protocol/codec.ts";
import type { Request, Result, Topic } from "../protocol/engine.ts";
import type { Assets } from "./assets.ts";
import { DextabError } from "./errors.ts";
import type { WorkerHandle } from "./platform.ts";
import { outputCost, type Bytes, type FromWorker } from "./protocol.ts";
import type { ExecutionOptions, WrittenFile } from "./types.ts";

export interface Job {
  request: Request;
  files: Bytes[];
  options: ExecutionOptions;
  calls?: Calls;
  topics?: Topics;
}

/** An answer that is a request gives the worker that request's files, through `sendFiles`. */
export type Handler<Name extends CallName> = (
  question: Question<Name>,
  sendFiles: (files: Bytes[]) => void,
) => Answer<Name> | Promise<Answer<Name>>;

/** The calls that the page answers for a worker, besides those that it answers for all. */
export type Calls = { [Name in CallName]?: Handler<Name> };

/** The questions that the page answers with events. Java threads may run meanwhile. */
export type Topics = { [Name in Topic]?: (question: Bytes) => Promise<Bytes> };

export type Outcome = Result & { written: WrittenFile[] };

type Input = Iterator<string | Uint8Array> | AsyncIterator<string | Uint8Array>;

/** Returns the next bytes of standard input, which are none only at its end. */
async function read(input: Input): Promise<Bytes> {
  for (;;) {
    const next = await input.next();
    if (next.done) return new Uint8Array();
    if (next.value.length === 0) continue;
    return typeof next.value === "string" ? new TextEncoder().encode(next.value) : new Uint8Array(next.value);
  }
}

/** Serves one worker until its request is done or the signal aborts, then terminates it. */
export async function runJob(worker: WorkerHandle, assets: Assets, job: Job, signal: AbortSignal): Promise<Outcome> {
  const { stdin = "", onStdout, onStderr, onDex } = job.options;
  const openInput = (): Input =>
    typeof stdin === "string" || ArrayBuffer.isView(stdin) ? [stdin].values() : stdin[Symbol.asyncIterator]();
  let input: Input | undefined;
  // A job that the plain build passes on must leave its input to the full one.
  let isPassedOn = false;
  // A character can be split between two writes, so each stream has its own decoder.
  const decoders = {
    1: new TextDecoder("utf-8", { ignoreBOM: true }),
    2: new TextDecoder("utf-8", { ignoreBOM: true }),
  };
  const show = (stream: 1 | 2, text: string) => text && (stream === 1 ? onStdout : onStderr)?.(text);
  const written: WrittenFile[] = [];

  const common: Calls = {
    asset: (name) => assets.bytes(`library/${name}`),
    prefetch(names) {
      // A failure is reported when the asset itself is asked for.
      for (const name of names) assets.bytes(`library/${name}`).catch(() => {});
    },
    written: ({ name, data }) => void written.push({ name, bytes: data }),
    dex: ({ name, data }) => void onDex?.({ name, bytes: data }),
  };

  /** A worker that waits for its user's next request does not keep Node's process alive. */
  async function idleDuring<T>(work: () => T | Promise<T>): Promise<T> {
    worker.keepAlive(false);
    try {
      return await work();
    } finally {
      worker.keepAlive(true);
    }
  }

  async function answerCall<Name extends CallName>(name: Name, data: Bytes): Promise<{ data: Bytes; error?: string }> {
    const question = decodeQuestion(name, data);
    if (name === "asset" && !assets.has(`library/${question as string}`)) {
      return { data: new Uint8Array(), error: `there is no library/${question as string}` };
    }
    const handler: Handler<Name> | undefined = common[name] ?? job.calls?.[name];
    if (!handler) return { data: new Uint8Array(), error: `the page offers no ${name}` };
    const respond = () => handler(question, (files) => worker.post({ type: "files", files }));
    const answer = await (common[name] ? respond() : idleDuring(respond));
    return { data: encodeAnswer(name, answer) };
  }

  async function answerTopic(topic: Topic, question: Bytes): Promise<Bytes> {
    if (topic === "stdin") {
      input ??= openInput();
      return read(input);
    }
    return (await idleDuring(() => job.topics?.[topic]?.(question))) ?? new Uint8Array();
  }

  async function handle(message: FromWorker): Promise<Outcome | undefined> {
    switch (message.type) {
      case "call": {
        const answer = await answerCall(message.name, message.data);
        if (message.waits) worker.post({ type: "answer", ...answer });
        return;
      }
      case "player":
        worker.post({ type: "answer", data: await assets.bytes("player.js") });
        return;
      case "ask": {
        const { topic, data } = message.question;
        worker.post({ type: "event", event: { topic, data: await answerTopic(topic, data) } });
        return;
      }
      case "output":
        show(message.stream, decoders[message.stream].decode(message.data, { stream: true }));
        worker.post({ type: "shown", cost: outputCost(message.data) });
        return;
      case "done":
        show(1, decoders[1].decode());
        show(2, decoders[2].decode());
        isPassedOn = message.result.failure?.kind === "size";
        return { ...message.result, written };
    }
  }

  let abort = () => {};
  try {
    return await new Promise<Outcome>((resolve, reject) => {
      abort = () => {
        worker.terminate();
        reject(signal.reason as Error);
      };
      signal.throwIfAborted();
      signal.addEventListener("abort", abort);
      worker.listen(
        (message) => void handle(message).then((outcome) => outcome && resolve(outcome), reject),
        (message) => reject(new DextabError("internal", `internal error: ${message}`)),
      );
      worker.post({ type: "start", request: job.request, files: job.files });
    });
  } finally {
    signal.removeEventListener("abort", abort);
    worker.terminate();
    // Lets a generator clean up. One that still waits for input returns when it gets some.
    if (!isPassedOn) Promise.resolve((input ?? openInput()).return?.()).catch(() => {});
  }
}
