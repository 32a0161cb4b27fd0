import type { JavacResult, Request } from "../protocol/engine.ts";
import { Conversation } from "./conversation.ts";
import { DextabError } from "./errors.ts";
import type { Calls, Handler, Job, Outcome } from "./job.ts";
import { describe, type Bytes } from "./protocol.ts";
import type { CompileResult } from "./types.ts";
import { fromBase64 } from "./values.ts";

/** How long a compilation that nobody waits for may hold up the next one, before javac is started anew. */
const abandonedMs = 10_000;

export function isJavaSource(name: string): boolean {
  return /\.java$/i.test(name);
}

/** javac, in a worker of its own that stays warm whatever becomes of the programs. */
export class Compiler {
  readonly #start: (job: Job, signal: AbortSignal) => Promise<Outcome>;
  #worker?: { conversation: Conversation<Map<string, Bytes>, JavacResult>; controller: AbortController };
  #turn: Promise<unknown> = Promise.resolve();
  #last?: { files: Map<string, Bytes>; compilation: JavacResult };
  #lastAnswer?: { key: string; compilation: JavacResult };

  constructor(start: (job: Job, signal: AbortSignal) => Promise<Outcome>) {
    this.#start = start;
  }

  /** Once a compilation has begun, the signal does not end it at once. */
  compile(files: Map<string, Bytes>, signal?: AbortSignal): Promise<JavacResult> {
    const compilation = this.#turn.then(async () => {
      signal?.throwIfAborted();
      if (this.#last && sameFiles(this.#last.files, files)) return this.#last.compilation;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const abandon = () => (timer = setTimeout(() => this.#worker?.controller.abort(), abandonedMs));
      signal?.addEventListener("abort", abandon);
      try {
        this.#last = { files, compilation: await this.#ask(files) };
        return this.#last.compilation;
      } finally {
        signal?.removeEventListener("abort", abandon);
        clearTimeout(timer);
      }
    });
    this.#turn = compilation.catch(() => {});
    return compilation;
  }

  /**
   * Returns the call by which a worker asks for the classes of these files. The worker knows code from
   * data, and asks with a key of the code alone, so changing data compiles nothing. Source that has
   * changed must be compiled in any case, and that starts now.
   */
  callFor(files: Map<string, Bytes>, signal?: AbortSignal): Handler<"javac"> {
    const sources = sourcesOf(files);
    const isNew = sources.size > 0 && !(this.#last && sameFiles(sourcesOf(this.#last.files), sources));
    const early = isNew ? this.compile(files, signal) : undefined;
    early?.catch(() => {});
    return async (key) => {
      if (this.#lastAnswer?.key === key) return this.#lastAnswer.compilation;
      const compilation = await (early ?? this.compile(files, signal));
      this.#lastAnswer = { key, compilation };
      return compilation;
    };
  }

  /** Is `compile` for users, whose signal ends their wait at once. */
  async classFiles(files: Map<string, Bytes>, signal?: AbortSignal): Promise<CompileResult> {
    const others = [...files].filter(([name]) => !isJavaSource(name));
    if (others.length === files.size) return { files: Object.fromEntries(others), diagnostics: [], text: "" };
    const answer = await new Promise<JavacResult>((resolve, reject) => {
      const abort = () => reject(signal?.reason as Error);
      signal?.addEventListener("abort", abort);
      void this.compile(files, signal)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", abort));
    });
    const { failed, classes, diagnostics, text, refusal } = answer;
    if (refusal) throw new DextabError("input", refusal);
    const compiled = Object.entries(classes ?? {}).map(([path, data]) => [path, fromBase64(data)] as const);
    return {
      files: failed ? undefined : Object.fromEntries([...compiled, ...others]),
      diagnostics: diagnostics ?? [],
      text,
    };
  }

  #ask(files: Map<string, Bytes>): Promise<JavacResult> {
    if (this.#worker && !this.#worker.conversation.ended) return this.#worker.conversation.ask(files);
    const controller = new AbortController();
    const conversation = new Conversation<Map<string, Bytes>, JavacResult>(async (next) => {
      let printed = "";
      const options = { files: {}, onStderr: (text: string) => (printed += text) };
      const calls: Calls = {
        async "javac.next"(outcome, sendFiles) {
          const more = await next(outcome);
          sendFiles([...more.values()]);
          return requestFor(more);
        },
      };
      await this.#start({ request: requestFor(files), files: [...files.values()], options, calls }, controller.signal);
      throw new DextabError("internal", `internal error: javac ended early: ${printed}`);
    });
    this.#worker = { conversation, controller };
    return conversation.first;
  }
}

function requestFor(files: Map<string, Bytes>): Request {
  return { operation: { javac: { image: "javac.art" } }, ...describe(files) };
}

function sourcesOf(files: Map<string, Bytes>): Map<string, Bytes> {
  return new Map([...files].filter(([name]) => isJavaSource(name)));
}

function sameFiles(a: Map<string, Bytes>, b: Map<string, Bytes>): boolean {
  const others = [...b];
  return (
    a.size === b.size &&
    [...a].every(([name, data], i) => {
      const [otherName, other] = others[i] ?? [];
      return name === otherName && data.length === other?.length && data.every((byte, at) => byte === other[at]);
    })
  );
}
