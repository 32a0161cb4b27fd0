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

type Promising = (exported: WebAssembly.ExportValue | undefined) => (...args: number[]) => Promise<void>;

/**
 * The imports by which deep recursion gets more stacks. With JavaScript Promise Integration a
 * "promising" call runs on a stack of its own; one that never suspends is over when it returns.
 */
export function newStacks(link: WebAssembly.Exports) {
  const { promising } = WebAssembly as { promising?: Promising };
  const count = link.count as WebAssembly.Global<"i32">;
  const enter = promising?.(link.enterAndCount);
  let bytes: number | undefined;

  function probe(): number {
    count.value = 0;
    promising?.(link.probe)().catch(() => {}); // It ends when the stack is full.
    return Math.floor(count.value * share);
  }

  return {
    newStackBytes: () => (bytes ??= probe()),
    enterOnNewStack(slot: number, argument: number) {
      count.value = 0;
      const outcome = enter?.(slot, argument);
      const returned = count.value !== 0;
      count.value = 0;
      if (returned) return;
      outcome?.catch(console.error);
      throw new Error("compiled code failed on a new stack");
    },
  };
}
