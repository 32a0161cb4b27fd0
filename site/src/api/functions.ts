// Java asks a question for each call of a replacing function, and the answer is its result. A function that calls its
// original answers with that wish instead. Java's next question about the same call then has the original's outcome.
import { fromJson, toJson, type Bytes } from "../protocol/codec.ts";
import { DextabError, JavaException, messageOf, type Thrown } from "./errors.ts";
import type { Around, JavaArgument, JavaValue, Original, Replacement, Returned } from "./types.ts";
import type { Encoded, Values } from "./values.ts";

/** How a call has ended, as Calls.java tells it. */
export interface CallOutcome {
  value?: Encoded;
  text?: string;
  error?: string;
  exception?: Thrown;
  /** The exception's number among the session's objects. Only an original gives it. */
  thrown?: number;
  /** These two are a recipe's. */
  arguments?: string[];
  literal?: string;
}

export function readOutcome({ value, text, error, exception }: CallOutcome, values: Values): Returned {
  if (exception) throw new JavaException(exception);
  if (error) throw new DextabError("input", error);
  return { value: value === undefined ? undefined : values.decode(value), text };
}

type Question = { call: number } & ({ rule: number; args: Encoded[] } | { outcome: CallOutcome });

/** One call of a function. Java and the function take turns, so each has at most one message under way. */
interface FunctionCall {
  answer(message: object): void;
  hear?(outcome: CallOutcome): void;
}

function aroundOf(body: Replacement): Around | undefined {
  if (typeof body === "function") return (_, ...args) => body(...args);
  const isAround = body && typeof body === "object" && "around" in body && typeof body.around === "function";
  return isAround ? body.around : undefined;
}

/** The replacements of one run or session. */
export class Replacements {
  /** As Replacements.java reads them. */
  readonly rules: string;
  readonly #values: Values;
  readonly #functions: (Around | undefined)[];
  /** The calls that wait for their originals. */
  readonly #waiting = new Map<number, FunctionCall>();
  /** The numbers of the exceptions that originals have thrown. */
  readonly #thrown = new WeakMap<Error, number | undefined>();

  constructor(replace: Record<string, Replacement>, values: Values) {
    this.#values = values;
    this.#functions = Object.values(replace).map(aroundOf);
    const rules = Object.entries(replace).map(([method, body], index) => {
      if (this.#functions[index]) return { method };
      if (body && typeof body === "object" && "method" in body) return { method, by: body.method };
      return { method, value: values.encode(body as JavaArgument) };
    });
    this.rules = JSON.stringify(rules);
  }

  /** Answers the topic `call.function`. */
  readonly answer = async (message: Bytes): Promise<Bytes> => {
    const question = fromJson<Question>(message);
    const answer = await new Promise<object>((resolve) => {
      const call = this.#waiting.get(question.call) ?? { answer: resolve };
      this.#waiting.delete(question.call);
      call.answer = resolve;
      if ("outcome" in question) call.hear?.(question.outcome);
      else void this.#run(question.call, call, question.rule, question.args);
    });
    return toJson(answer);
  };

  async #run(number: number, call: FunctionCall, rule: number, args: Encoded[]) {
    let isOver = false;
    let turn: Promise<unknown> = Promise.resolve();
    const original: Original = (...others) => {
      if (isOver) return Promise.reject(new Error("the original cannot be called once its function has returned"));
      const result = turn.then(() => this.#callOriginal(number, call, others));
      turn = result.catch(() => {});
      return result;
    };
    let answer: object;
    try {
      const body = this.#functions[rule];
      if (!body) throw new Error("there is no such function");
      answer = { value: this.#values.encode(await body(original, ...(this.#values.decode(args) as never[]))) };
    } catch (error) {
      const rethrow = error instanceof Error ? this.#thrown.get(error) : undefined;
      answer = rethrow === undefined ? { error: messageOf(error) } : { rethrow };
    }
    isOver = true;
    await turn; // The function need not have waited for its original.
    call.answer(answer);
  }

  async #callOriginal(number: number, call: FunctionCall, args: JavaArgument[]): Promise<JavaValue> {
    const original = this.#values.encode(args);
    const outcome = await new Promise<CallOutcome>((resolve) => {
      call.hear = resolve;
      this.#waiting.set(number, call);
      call.answer({ original });
    });
    try {
      return readOutcome(outcome, this.#values).value ?? null;
    } catch (error) {
      if (error instanceof JavaException) this.#thrown.set(error, outcome.thrown);
      throw error;
    }
  }
}
