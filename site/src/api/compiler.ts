import type { JavacResult, Request } from "../protocol/engine.ts";
import { Conversation } from "./conversation.ts";
import { surelyNeedsFullEngine } from "./engine-size.ts";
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

/** What a compilation depends on. */
export interface CompilerInput {
  files: Map<string, Bytes>;
  enablePreview: boolean;
}

/** javac, in a worker of its own that stays warm whatever becomes of the programs. */
export class Compiler {
  readonly #start: (job: Job, signal: AbortSignal) => Promise<Outcome>;
  #worker?: { conversation: Conversation<CompilerInput, JavacResult>; controller: AbortController; isFull: boolean };
  #turn: Promise<unknown> = Promise.resolve();
  #last?: { input: CompilerInput; compilation: JavacResult };
  #lastAnswer?: { key: string; compilation: JavacResult };

  constructor(start: (job: Job, signal: AbortSignal) => Promise<Outcome>) {
    this.#start = start;
  }

  /** Once a compilation has begun, the signal does not end it at once. */
  compile(input: CompilerInput, signal?: AbortSignal): Promise<JavacResult> {
    const compilation = this.#turn.then(async () => {
      signal?.throwIfAborted();
      if (this.#last && sameInput(this.#last.input, input)) return this.#last.compilation;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const abandon = () => (timer = setTimeout(() => this.#worker?.controller.abort(), abandonedMs));
      signal?.addEventListener("abort", abandon);
      try {
        this.#last = { input, compilation: await this.#ask(input) };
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
  callFor(input: CompilerInput, signal?: AbortSignal): Handler<"javac"> {
    const sources = sourcesOf(input);
    const isNew = sources.files.size > 0 && !(this.#last && sameInput(sourcesOf(this.#last.input), sources));
    const early = isNew ? this.compile(input, signal) : undefined;
    early?.catch(() => {});
    return async (key) => {
      if (this.#lastAnswer?.key === key) return this.#lastAnswer.compilation;
      const compilation = await (early ?? this.compile(input, signal));
      this.#lastAnswer = { key, compilation };
      return compilation;
    };
  }

  /** Is `compile` for users, whose signal ends their wait at once. */
  async classFiles(input: CompilerInput, signal?: AbortSignal): Promise<CompileResult> {
    const { files } = input;
    const others = [...files].filter(([name]) => !isJavaSource(name));
    if (others.length === files.size) return { files: Object.fromEntries(others), diagnostics: [], text: "" };
    const answer = await new Promise<JavacResult>((resolve, reject) => {
      const abort = () => reject(signal?.reason as Error);
      signal?.addEventListener("abort", abort);
      void this.compile(input, signal)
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

  #ask(input: CompilerInput): Promise<JavacResult> {
    const isFull = surelyNeedsFullEngine(requestFor(input));
    const warm = this.#worker;
    if (warm && !warm.conversation.ended && (warm.isFull || !isFull)) return warm.conversation.ask(input);
    warm?.controller.abort();
    const controller = new AbortController();
    const conversation = new Conversation<CompilerInput, JavacResult>(async (next) => {
      let printed = "";
      const options = { files: {}, onStderr: (text: string) => (printed += text) };
      const calls: Calls = {
        async "javac.next"(outcome, sendFiles) {
          const more = await next(outcome);
          sendFiles([...more.files.values()]);
          return requestFor(more);
        },
      };
      await this.#start(
        { request: requestFor(input), files: [...input.files.values()], options, calls },
        controller.signal,
      );
      throw new DextabError("internal", `internal error: javac ended early: ${printed}`);
    });
    this.#worker = { conversation, controller, isFull };
    return conversation.first;
  }
}

function requestFor({ files, enablePreview }: CompilerInput): Request {
  return { operation: { javac: { image: "javac.art" } }, settings: { enablePreview }, ...describe(files) };
}

function sourcesOf(input: CompilerInput): CompilerInput {
  return { ...input, files: new Map([...input.files].filter(([name]) => isJavaSource(name))) };
}

function sameInput(a: CompilerInput, b: CompilerInput): boolean {
  return a.enablePreview === b.enablePreview && sameFiles(a.files, b.files);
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
