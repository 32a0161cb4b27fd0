const argumentCount = 512;
/** A frame of `descend` holds its arguments, and little else. */
const frameBytes = argumentCount * 8;
/** The Go runtime's own frames lie under compiled code, and its helpers above it. */
const share = 0.85;
const ceiling = 4 << 20;

/** Measures the worker's stack, which differs between browsers, by filling it. */
function measure(): number {
  let depth = 0;
  const padding = Array<number>(argumentCount).fill(0);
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
