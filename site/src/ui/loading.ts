import { formatSize } from "./dom.ts";

const listeners = new Set<(text: string) => void>();
let text = "";
/** What had been loaded when there was last nothing to wait for. */
let settled = 0;

export function reportProgress(loaded: number, total: number) {
  settled = loaded < total ? Math.min(settled, loaded) : total;
  text = loaded < total ? `Loading… ${formatSize(loaded - settled)} of ${formatSize(total - settled)}` : "";
  for (const listener of listeners) listener(text);
}

/**
 * Says how far the runtime's files have come, now and at each change, until the function that it returns is
 * called. The text is empty while none is awaited.
 */
export function followLoading(listener: (text: string) => void): () => void {
  listeners.add(listener);
  listener(text);
  return () => listeners.delete(listener);
}

/**
 * Imports a part of the site's code. Its name holds its hash, so a page that has outlived an update of its host
 * gets none rather than the wrong one.
 */
export function lazily<T>(module: Promise<T>): Promise<T> {
  return module.catch((cause: unknown) => {
    throw new Error(
      "Part of dextab could not be loaded: the network is down, or the site has been updated. Reload the page.",
      { cause },
    );
  });
}
