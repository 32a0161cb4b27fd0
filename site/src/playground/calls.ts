// Calls from the playground, and how the console shows what they give.
import { JavaException, ProgramEnded } from "../api/errors.ts";
import type { Call, CallSite, Ending, Remedy, Runtime, Session, SessionOptions, WrittenFile } from "../api/types.ts";
import type { Console } from "../ui/console.ts";
import { asText } from "../ui/file-kinds.ts";
import { describePlace, memberName } from "./places.ts";

/** More bytes than this are left to the file that holds the result. */
const maxShownBytes = 2048;

const howInPage: Record<Remedy, string> = {
  replace: "To replace a method, press Replace under the console, or Replacements under Options.",
  property: "To set a property, write it in Properties, under Options.",
};

export interface CallEnding extends Ending {
  /** Holds the result, if that is bytes. */
  written: WrittenFile[];
  /** The methods that could be replaced to get further, if that is the advice. */
  toReplace?: string[];
}

/** Makes calls in a session of its own, and prints their outcomes. */
export class Caller {
  readonly #console: Console;
  readonly #ending: CallEnding = { exitCode: 0, diagnostics: [], written: [] };
  readonly #advised = new Set<string>();

  constructor(console: Console) {
    this.#console = console;
  }

  call(runtime: Runtime, options: SessionOptions, call: Call): Promise<CallEnding> {
    return this.#inSession(runtime, options, async (session) => {
      const { value, text } = await session.perform(call);
      if (value instanceof Uint8Array) this.#showBytes(new Uint8Array(value));
      else if (text !== undefined) this.#console.writeLine("stdout", text);
    });
  }

  eachCall(runtime: Runtime, options: SessionOptions, method: string): Promise<CallEnding> {
    return this.#inSession(runtime, options, async (session) => {
      const onCall = (call: CallSite) => this.#console.writeLine("stdout", describeCall(call));
      const { calls, skipped } = await session.eachCall(method, { onCall });
      const others = `Not made, since their arguments are not constants: ${skipped.length}.`;
      this.#console.writeLine("stdout", `Calls made: ${calls.length}. ${others}`);
      for (const { exception } of calls) if (exception) this.#advise(exception);
    });
  }

  async #inSession(runtime: Runtime, options: SessionOptions, work: (session: Session) => Promise<void>) {
    let session: Session | undefined;
    try {
      session = await runtime.open(options);
      await work(session);
      return this.#ending;
    } catch (error) {
      if (error instanceof ProgramEnded) {
        return { ...this.#ending, exitCode: error.exitCode, diagnostics: error.diagnostics };
      }
      if (!(error instanceof JavaException)) throw error;
      this.#console.writeLine("stderr", error.javaStack.trimEnd());
      this.#advise(error);
      return { ...this.#ending, exitCode: 1 };
    } finally {
      session?.close();
    }
  }

  #advise({ advice, remedy, methods }: JavaException) {
    if (!advice || !remedy || this.#advised.has(advice)) return;
    this.#advised.add(advice);
    this.#console.writeLine("stderr", `${advice}\n${howInPage[remedy]}`);
    if (remedy === "replace") this.#ending.toReplace = [...(this.#ending.toReplace ?? []), ...methods];
  }

  #showBytes(bytes: Uint8Array<ArrayBuffer>) {
    this.#ending.written.push({ name: "result.bin", bytes });
    const shown = bytes.subarray(0, maxShownBytes);
    const rest = shown.length < bytes.length ? `… (${bytes.length.toLocaleString("en")} bytes in all)` : "";
    const hex = Array.from(shown, (byte) => byte.toString(16).padStart(2, "0")).join("");
    this.#console.writeLine("stdout", `hex:${hex}${rest}`);
    const text = asText(bytes);
    if (text && !/[^\P{Cc}\t\n\r]/u.test(text)) {
      this.#console.writeLine(
        "stdout",
        `utf8:${text.slice(0, maxShownBytes)}${text.length > maxShownBytes ? "…" : ""}`,
      );
    }
  }
}

function describeCall({ place, method, arguments: args, literal, exception, defaultReceiver }: CallSite): string {
  const receiver = defaultReceiver ? " on a default receiver" : "";
  const call = `${describePlace(place)}: ${memberName(method)}(${args.join(", ")})${receiver}`;
  if (exception) return `${call} threw ${exception.message.split("\n")[0]}`;
  return literal === undefined ? call : `${call} = ${literal}`;
}
