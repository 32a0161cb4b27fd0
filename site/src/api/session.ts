import { fromJson, toJson, type Bytes } from "../protocol/codec.ts";
import { Conversation } from "./conversation.ts";
import { DextabError, JavaException, messageOf, ProgramEnded } from "./errors.ts";
import type { Outcome, Topics } from "./job.ts";
import type { CallOptions, CallResult, JavaValue, Returned, Session, SessionOptions } from "./types.ts";
import { Values, type Encoded } from "./values.ts";

/** Runs a worker that serves calls, with these replacements, until the signal aborts. */
export type StartSession = (replace: string, topics: Topics, signal: AbortSignal) => Promise<Outcome>;

interface CallOutcome {
  value?: Encoded;
  text?: string;
  error?: string;
  exception?: ConstructorParameters<typeof JavaException>[0];
}

export async function openSession(start: StartSession, { replace = {}, signal }: SessionOptions): Promise<Session> {
  const values = new Values();
  const bodies = Object.values(replace);
  const rules = Object.entries(replace).map(([method, body]) => {
    if (typeof body === "function") return { method };
    return body && typeof body === "object" && "method" in body
      ? { method, by: body.method }
      : { method, value: values.encode(body) };
  });

  async function runFunction(question: Bytes) {
    const { rule, args } = fromJson<{ rule: number; args: Encoded[] }>(question);
    try {
      const body = bodies[rule];
      if (typeof body !== "function") throw new Error("there is no such function");
      return toJson({ value: values.encode(await body(...(values.decode(args) as never[]))) });
    } catch (error) {
      return toJson({ error: messageOf(error) });
    }
  }

  function read(message: Bytes): Returned {
    const { value, text, error, exception } = fromJson<CallOutcome>(message);
    if (exception) throw new JavaException(exception);
    if (error) throw new DextabError("input", error);
    return { value: value === undefined ? undefined : values.decode(value), text };
  }

  signal?.throwIfAborted();
  const controller = new AbortController();
  const abort = () => controller.abort(signal?.reason);
  signal?.addEventListener("abort", abort);
  const conversation = new Conversation<Bytes, Bytes>(async (next) => {
    try {
      const outcome = await start(
        JSON.stringify(rules),
        { "call.next": next, "call.function": runFunction },
        controller.signal,
      );
      throw new ProgramEnded(outcome.exitCode, outcome.diagnostics ?? []);
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  });
  const session: Session = {
    async call(method, ...args): Promise<JavaValue | undefined> {
      return (await session.perform({ method, args })).value;
    },
    async perform({ method, args = [], caller }) {
      if (typeof method !== "string") throw new DextabError("input", "name the method to call");
      return read(await conversation.ask(toJson({ method, args: values.encode(args), caller })));
    },
    close: () => controller.abort(new DOMException("the session was closed", "AbortError")),
  };
  try {
    read(await conversation.first);
  } catch (error) {
    session.close();
    throw error;
  }
  return session;
}

/** Makes one call. As for a run, what the Java code does is an exit code. */
export async function callOnce(start: StartSession, options: CallOptions): Promise<CallResult> {
  let session: Session | undefined;
  try {
    session = await openSession(start, options);
    return { exitCode: 0, diagnostics: [], ...(await session.perform(options)) };
  } catch (error) {
    if (error instanceof ProgramEnded) return { exitCode: error.exitCode, diagnostics: error.diagnostics };
    if (!(error instanceof JavaException)) throw error;
    options.onStderr?.(error.javaStack + (error.advice ? `${error.advice}\n` : ""));
    return { exitCode: 1, diagnostics: [], exception: error };
  } finally {
    session?.close();
  }
}
