import { messageOf } from "../api/errors.ts";

let hasAsked = false;

/** Asks the browser, once, not to clear this site's storage by itself. It may refuse. */
export function askToKeepStorage() {
  if (hasAsked) return;
  hasAsked = true;
  // There is no such request over plain HTTP.
  navigator.storage?.persist().catch(() => {});
}

/** Says why something could not be stored. */
export function storageProblem(error: unknown): string {
  const name = error instanceof DOMException ? error.name : "";
  if (name === "QuotaExceededError") return "the browser's storage for this site is full";
  if (name === "SecurityError") return "the browser lets this page store nothing";
  return messageOf(error);
}

/** The entries of localStorage whose keys have a prefix, by the rest of their key. One that is not JSON is left out. */
export function storedUnder(prefix: string): Map<string, unknown> {
  const entries = new Map<string, unknown>();
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
    try {
      entries.set(key.slice(prefix.length), JSON.parse(localStorage.getItem(key) ?? ""));
    } catch {
      // It stays as it is, and hides no other.
    }
  }
  return entries;
}
