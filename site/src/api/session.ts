import { fromJson, toJson, type Bytes } from "../protocol/codec.ts";
import type { Site } from "../protocol/engine.ts";
import { Conversation } from "./conversation.ts";
import { adviceLines, DextabError, JavaException, ProgramEnded } from "./errors.ts";
import { readOutcome, Replacements, type CallOutcome } from "./functions.ts";
import type { Outcome, Topics } from "./job.ts";
import type { CallOptions, CallResult, CallSite, CallSites, Session, SessionOptions } from "./types.ts";
import { Values } from "./values.ts";

/** What a session needs of its runtime. Each ends when its signal aborts. */
export interface SessionHost {
  /** Runs a worker that serves calls, with these replacements. */
  start(replace: string, topics: Topics, signal: AbortSignal): Promise<Outcome>;
  /** Finds the calls of a method in the session's files. */
  sites(method: string, signal: AbortSignal): Promise<Site[]>;
}

export async function openSession(host: SessionHost, { replace = {}, signal }: SessionOptions): Promise<Session> {
  const values = new Values();
  const replacements = new Replacements(replace, values);

  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  const conversation = new Conversation<Bytes, Bytes>(async (next) => {
    try {
      const topics = { "call.next": next, "call.function": replacements.answer };
      const outcome = await host.start(replacements.rules, topics, controller.signal);
      throw new ProgramEnded(outcome.exitCode, outcome.diagnostics ?? []);
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  });
  const send = async (call: object) => fromJson<CallOutcome>(await conversation.ask(toJson(call)));

  async function callAt({ method, recipe, defaultReceiver = false, ...place }: Site): Promise<CallSite> {
    const outcome = await send({ recipe, caller: place.in, file: place.file, line: place.line });
    const call = { place, method, defaultReceiver, arguments: outcome.arguments ?? [], literal: outcome.literal };
    if (outcome.exception) return { ...call, exception: new JavaException(outcome.exception) };
    return { ...call, ...readOutcome(outcome, values) };
  }

  const session: Session = {
    call: async (method, ...args) => (await session.perform({ method, args })).value,
    field: async (field) => (await session.perform({ field })).value,
    async perform({ method, field, args = [], caller }) {
      if (typeof (field ?? method) !== "string") throw new DextabError("input", "name the method to call, or a field");
      return readOutcome(await send({ method, field, args: values.encode(args), caller }), values);
    },
    async eachCall(method, { onCall } = {}) {
      const sites = await host.sites(String(method), controller.signal);
      // If that is for a wrong name, the session lists near matches.
      if (sites.length === 0) readOutcome(await send({ find: String(method) }), values);
      const made: CallSites = { calls: [], skipped: [] };
      for (const site of sites) {
        if (site.recipe) {
          const call = await callAt(site);
          made.calls.push(call);
          onCall?.(call);
        } else {
          made.skipped.push({ in: site.in, file: site.file, line: site.line, dexPC: site.dexPC });
        }
      }
      return made;
    },
    close: () => controller.abort(new DOMException("the session was closed", "AbortError")),
  };
  try {
    readOutcome(fromJson(await conversation.first), values);
  } catch (error) {
    session.close();
    throw error;
  }
  return session;
}

/** Makes one call. As for a run, what the Java code does is an exit code. */
export async function callOnce(host: SessionHost, options: CallOptions): Promise<CallResult> {
  let session: Session | undefined;
  try {
    session = await openSession(host, options);
    return { exitCode: 0, diagnostics: [], ...(await session.perform(options)) };
  } catch (error) {
    if (error instanceof ProgramEnded) return { exitCode: error.exitCode, diagnostics: error.diagnostics };
    if (!(error instanceof JavaException)) throw error;
    options.onStderr?.(error.javaStack + adviceLines(error));
    return { exitCode: 1, diagnostics: [], exception: error };
  } finally {
    session?.close();
  }
}
