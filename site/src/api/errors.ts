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

/** What a method that was called threw. */
export class JavaException extends Error {
  override name = "JavaException";
  /** Such as `java.lang.NumberFormatException`. */
  readonly class: string;
  /** What `printStackTrace` prints, with the causes. */
  readonly javaStack: string;
  /** How to supply a class or JNI method, if the want of one is the cause. */
  readonly advice?: string;

  constructor(thrown: { class: string; message: string | null; stack: string; advice: string | null }) {
    super(thrown.message === null ? thrown.class : `${thrown.class}: ${thrown.message}`);
    this.class = thrown.class;
    this.javaStack = thrown.stack;
    this.advice = thrown.advice ?? undefined;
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
