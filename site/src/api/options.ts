// Checks the options that users give, and turns them into the parts of a request.
import type { Settings } from "../protocol/engine.ts";
import { DextabError } from "./errors.ts";
import type { Bytes } from "./protocol.ts";
import type { ExecutionOptions, Files } from "./types.ts";

export function settings(options: ExecutionOptions): Settings {
  const { platform, screen, tier, heap, fuel, maxOutput, seed, properties = {}, assertions } = options;
  for (const [name, value] of Object.entries({ heap, fuel, maxOutput, seed })) {
    if (value === undefined || Number.isSafeInteger(value)) continue;
    throw new DextabError("input", `${name} must be a whole number`);
  }
  return {
    platform,
    screen,
    tier,
    heapLimit: heap,
    fuel,
    outputLimit: maxOutput,
    seed,
    properties: Object.fromEntries(Object.entries(properties ?? {}).map(([name, value]) => [name, String(value)])),
    keepsData: options.data !== undefined,
    trace: [options.trace ?? []].flat().map(String),
    reportsDex: Boolean(options.onDex),
    assertions: assertionFlags(assertions ?? false),
    timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    timeZoneOffset: -60 * new Date().getTimezoneOffset(),
  };
}

function assertionFlags(assertions: boolean | readonly string[]): string[] {
  if (typeof assertions === "boolean") return assertions ? ["-ea"] : [];
  if (Array.isArray(assertions)) return assertions.map(String);
  throw new DextabError("input", 'assertions must be true, false, or a list such as ["-ea", "-da:p..."]');
}

export function toBytes(files: Files | undefined): Map<string, Bytes> {
  const result = new Map<string, Bytes>();
  for (const [name, content] of Object.entries(files ?? {})) {
    if (typeof content === "string") result.set(name, new TextEncoder().encode(content));
    else if (ArrayBuffer.isView(content)) result.set(name, new Uint8Array(content));
    else if (typeof content?.byteLength === "number") result.set(name, new Uint8Array(content));
    else throw new DextabError("input", `${name}: the content must be a Uint8Array, an ArrayBuffer or a string`);
  }
  return result;
}
