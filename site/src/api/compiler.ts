import { Conversation } from "./conversation.ts";
import { DextabError } from "./errors.ts";
import type { Calls, Job, Outcome } from "./job.ts";
import { describe, fromJson, toJson, type Bytes, type Request } from "./protocol.ts";
import type { CompileResult, Diagnostic } from "./types.ts";
import { fromBase64 } from "./values.ts";

/** Mirrors Compilation in internal/launch. */
interface Compilation {
  failed: boolean;
  /** Class files in base64, by path. */
  classes: Record<string, string> | null;
  diagnostics: Diagnostic[] | null;
  text: string;
  refusal?: string;
}

/** How long a compilation that nobody waits for may hold up the next one, before javac is started anew. */
const abandonedMs = 10_000;

export function isJavaSource(name: string): boolean {
  return /\.java$/i.test(name);
}

/** javac, in a worker of its own that stays warm whatever becomes of the programs. */
export class Compiler {
  readonly #start: (job: Job, signal: AbortSignal) => Promise<Outcome>;
  #worker?: { conversation: Conversation; controller: AbortController };
  #turn: Promise<unknown> = Promise.resolve();
  #last?: { files: Map<string, Bytes>; compilation: Bytes };
  #lastAnswer?: { key: string; compilation: Bytes };

  constructor(start: (job: Job, signal: AbortSignal) => Promise<Outcome>) {
    this.#start = start;
  }

  /** Returns a Compilation in JSON. Once it has begun, the signal does not end it at once. */
  compile(files: Map<string, Bytes>, signal?: AbortSignal): Promise<Bytes> {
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
  callFor(files: Map<string, Bytes>, signal?: AbortSignal): Calls[string] {
    const sources = sourcesOf(files);
    const isNew = sources.size > 0 && !(this.#last && sameFiles(sourcesOf(this.#last.files), sources));
    const early = isNew ? this.compile(files, signal) : undefined;
    early?.catch(() => {});
    return async (data) => {
      const key = new TextDecoder().decode(data);
      if (this.#lastAnswer?.key === key) return { data: this.#lastAnswer.compilation };
      const compilation = await (early ?? this.compile(files, signal));
      this.#lastAnswer = { key, compilation };
      return { data: compilation };
    };
  }

  /** Is `compile` for users, whose signal ends their wait at once. */
  async classFiles(files: Map<string, Bytes>, signal?: AbortSignal): Promise<CompileResult> {
    const others = [...files].filter(([name]) => !isJavaSource(name));
    if (others.length === files.size) return { files: Object.fromEntries(others), diagnostics: [], text: "" };
    const answer = await new Promise<Bytes>((resolve, reject) => {
      const abort = () => reject(signal?.reason as Error);
      signal?.addEventListener("abort", abort);
      void this.compile(files, signal)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", abort));
    });
    const { failed, classes, diagnostics, text, refusal } = fromJson<Compilation>(answer);
    if (refusal) throw new DextabError("input", refusal);
    const compiled = Object.entries(classes ?? {}).map(([path, data]) => [path, fromBase64(data)] as const);
    return {
      files: failed ? undefined : Object.fromEntries([...compiled, ...others]),
      diagnostics: diagnostics ?? [],
      text,
    };
  }

  #ask(files: Map<string, Bytes>): Promise<Bytes> {
    const request: Request = { op: "javac", image: "javac.art", ...describe(files) };
    if (this.#worker && !this.#worker.conversation.ended)
      return this.#worker.conversation.ask({ data: toJson(request), files: [...files.values()] });
    const controller = new AbortController();
    const conversation = new Conversation(async (next) => {
      let printed = "";
      const options = { files: {}, onStderr: (text: string) => (printed += text) };
      await this.#start(
        { request, files: [...files.values()], options, calls: { "javac.next": next } },
        controller.signal,
      );
      throw new DextabError("internal", `internal error: javac ended early: ${printed}`);
    });
    this.#worker = { conversation, controller };
    return conversation.first;
  }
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
