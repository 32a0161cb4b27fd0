/** A frame of `descend` is no smaller than this in any engine: it holds its 32 arguments. */
const frameBytes = 32 * 8;
/** The Go runtime's own frames lie under compiled code, and its helpers above it. */
const share = 0.8;
const ceiling = 4 << 20;

/** Measures the worker's stack, which differs between browsers, by filling it. */
function measure(): number {
  let depth = 0;
  const padding = Array<number>(32).fill(0);
  function descend(...args: number[]): number {
    return ++depth * frameBytes < ceiling ? descend(...args) + 1 : 0;
  }
  try {
    descend(...padding);
  } catch {
    // The stack is full.
  }
  return Math.floor(depth * frameBytes * share);
}

/** How much of the stack compiled code may fill. */
export const stackBytes = measure();
