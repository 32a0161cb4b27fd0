import type { Assets } from "./assets.ts";
import { DextabError } from "./errors.ts";
import type { WorkerHandle } from "./platform.ts";
import { outputCost, type Bytes, type FromWorker, type Request, type Result } from "./protocol.ts";
import type { ExecutionOptions, WrittenFile } from "./types.ts";

export interface Job {
  request: Request;
  files: Bytes[];
  options: ExecutionOptions;
  calls?: Calls;
}

/** An answer that is a request comes with that request's files. */
export interface Answer {
  data: Bytes;
  error?: string;
  files?: Bytes[];
}

/** What the page offers a worker besides assets, by name. */
export type Calls = Record<string, (data: Bytes) => Promise<Answer>>;

export type Outcome = Result & { output?: Bytes; written: WrittenFile[] };

const encoder = new TextEncoder();

/** Serves one worker until its request is done or the signal aborts, then terminates it. */
export async function runJob(worker: WorkerHandle, assets: Assets, job: Job, signal: AbortSignal): Promise<Outcome> {
  const { stdin = "", onStdout, onStderr } = job.options;
  const input =
    typeof stdin === "string" || ArrayBuffer.isView(stdin) ? [stdin].values() : stdin[Symbol.asyncIterator]();
  // A character can be split between two writes, so each stream has its own decoder.
  const decoders = {
    1: new TextDecoder("utf-8", { ignoreBOM: true }),
    2: new TextDecoder("utf-8", { ignoreBOM: true }),
  };
  const show = (stream: 1 | 2, text: string) => text && (stream === 1 ? onStdout : onStderr)?.(text);
  const written: WrittenFile[] = [];

  async function answer(name: string, data: Bytes): Promise<Answer> {
    const call = job.calls?.[name];
    if (call) {
      worker.keepAlive(false);
      return call(data).finally(() => worker.keepAlive(true));
    }
    const asset = `library/${new TextDecoder().decode(data)}`;
    if (name === "asset" && assets.has(asset)) return { data: await assets.bytes(asset) };
    return { data: new Uint8Array(), error: name === "asset" ? `there is no ${asset}` : `the page offers no ${name}` };
  }

  async function handle(message: FromWorker): Promise<Outcome | undefined> {
    switch (message.type) {
      case "call":
        worker.post({ type: "answer", ...(await answer(message.name, message.data)) });
        return;
      case "prefetch":
        // A failure is reported when the asset itself is asked for.
        for (const file of message.names) assets.bytes(`library/${file}`).catch(() => {});
        return;
      case "notify":
        await job.calls?.notify?.(message.data);
        return;
      case "output":
        show(message.stream, decoders[message.stream].decode(message.data, { stream: true }));
        worker.post({ type: "shown", cost: outputCost(message.data) });
        return;
      case "stdin": {
        const next = await input.next();
        worker.post({
          type: "stdin",
          data: next.done
            ? null
            : typeof next.value === "string"
              ? encoder.encode(next.value)
              : new Uint8Array(next.value),
        });
        return;
      }
      case "written":
        written.push(message.file);
        return;
      case "done":
        show(1, decoders[1].decode());
        show(2, decoders[2].decode());
        return { ...message.result, output: message.output, written };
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
    Promise.resolve(input.return?.()).catch(() => {});
  }
}
