/**
 * Why a program could not be run, or did not reach its end:
 * - `input`: a file or an option is wrong; the message names it.
 * - `limit`: the fuel ran out.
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
