import type { Diagnostic } from "./types.ts";

/**
 * Why a program could not be run, or did not reach its end:
 * - `input`: a file or an option is wrong; the message names it.
 * - `limit`: the fuel ran out, or the program printed too much.
 * - `asset`: part of the runtime could not be fetched; trying again may work.
 * - `internal`: a fault in dextab.
 */
export type FailureKind = "input" | "limit" | "asset" | "internal";

/** A failure of dextab or its input. What a program itself does, even throwing, is an exit code. */
export class DextabError extends Error {
  override name = "DextabError";
  readonly kind: FailureKind;

  constructor(kind: FailureKind, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The kind of step that gets past something missing: to replace a method, or to set a property. */
export type Remedy = "replace" | "property";

const howInJavaScript: Record<Remedy, string> = {
  replace: "To replace a method, add it to the option `replace`.",
  property: "To set a property, add it to the option `properties`.",
};

/** An exception as Calls.java describes it. */
export interface Thrown {
  class: string;
  message: string | null;
  stack: string;
  advice?: string;
  remedy?: Remedy;
  methods?: string[];
}

/** Gives an exception's advice with the way to follow it, on lines of their own; or nothing. */
export function adviceLines({ advice, remedy }: Pick<Thrown, "advice" | "remedy">): string {
  return advice && remedy ? `${advice}\n${howInJavaScript[remedy]}\n` : "";
}

/** What a method that was called threw. Its message ends with any advice. */
export class JavaException extends Error {
  override name = "JavaException";
  /** Such as `java.lang.NumberFormatException`. */
  readonly class: string;
  /** What `printStackTrace` prints, with the causes. */
  readonly javaStack: string;
  /** How to supply a class or JNI method, if the want of one is the cause. */
  readonly advice?: string;
  /** The kind of step that the advice asks for. */
  readonly remedy?: Remedy;
  /** The methods that it says to replace. */
  readonly methods: string[];

  constructor(thrown: Thrown) {
    const summary = thrown.message === null ? thrown.class : `${thrown.class}: ${thrown.message}`;
    super(thrown.advice ? `${summary}\n${adviceLines(thrown).trimEnd()}` : summary);
    this.class = thrown.class;
    this.javaStack = thrown.stack;
    this.advice = thrown.advice;
    this.remedy = thrown.remedy;
    this.methods = thrown.methods ?? [];
  }
}

/** A session has ended because its Java code called `System.exit`, or because its source has errors. */
export class ProgramEnded extends Error {
  override name = "ProgramEnded";
  readonly exitCode: number;
  readonly diagnostics: Diagnostic[];

  constructor(exitCode: number, diagnostics: Diagnostic[]) {
    super(
      diagnostics.map((d) => `${d.file}:${d.line}: error: ${d.message}`).join("\n") ||
        `the program exited with status ${exitCode}`,
    );
    this.exitCode = exitCode;
    this.diagnostics = diagnostics;
  }
}
