import type { Change, DrawnBlock } from "./graph.ts";
import type { Block } from "../protocol/inspector.ts";

const descriptions: Record<string, string> = {
  builder:
    "Turns dex into SSA form. Each value is defined once, a phi picks between values where paths meet, " +
    "and the checks that dex implies become nodes. Here v4 is a value, not a vreg, and #2 a constant.",
  dead_code: "Removes what nothing uses, folds branches whose outcome is known, and merges the blocks that are left.",
  reference_types:
    "Works out each reference's class and whether it can be null, which makes checks and casts needless.",
  inliner: "Replaces calls with the bodies of their targets, so that the later passes see through them.",
  gvn: "Global value numbering: a value that has been computed or loaded already is used again.",
  full_unroll: "Replaces a loop of a few known turns with a copy of its body for each.",
  scalar_replacement: "An object that never escapes is not allocated. Its fields become plain values.",
  boxing:
    "Inlines Integer.valueOf and Long.valueOf where the box is really needed. " +
    "The others have gone as objects that never escape.",
  licm: "Loop-invariant code motion: what is the same on every turn is done once, before the loop.",
  bce:
    "Bounds check elimination: removes a check when the index is proved to be in range, " +
    "or tests once before the loop.",
  suspend_checks: "Removes the places to pause from loops that are sure to end soon.",
  select: "Turns a small if and else into a choice between two values, with no branch.",
  write_barriers: "Finds stores that the collector need not be told about.",
  release: "Cuts the ties that kept each load behind its check, now that nothing will be moved above one.",
  vectorize: "Makes a simple loop work on several elements at once.",
  unroll: "Repeats a short loop's body, so that its test runs less often.",
  code_sinking: "Moves what only a rare path needs into that path.",
  unseen_exceptions:
    "Where a handler looks at no more than the class of what a failed check throws, " +
    "the exception is not made: the check just jumps there.",
  prepare: "Puts each condition beside the branch that uses it, ready for the emitters.",
  lowering: "Spells out objects, calls and checks as loads, stores and slow paths. All three emitters start from this.",
};

const reasons: Record<string, string> = {
  inlined: "Inlined.",
  "not inlined: no code": "Not inlined: it is native or abstract, so it has no dex code.",
  "not inlined: unverified": "Not inlined: its class has not been verified yet.",
  "not inlined: cold": "Not inlined: the call is on a path that rarely runs.",
  "not inlined: too big": "Not inlined: it is too big for a call that runs this often.",
  "not inlined: over budget": "Not inlined: the graph has used up its budget of nodes.",
  "not inlined: too deep": "Not inlined: too many calls are nested here already.",
  "not inlined: recursive": "Not inlined: it is recursive, and has been unfolded far enough.",
  "not inlined: unsupported": "Not inlined: the builder cannot put its code into another method.",
  "not inlined: receiver unknown": "Not inlined: the receiver's class is not known, so neither is the target.",
};

/** A pass that runs again is named as in "gvn$after_bce". */
export const describePass = (name: string) => descriptions[name.split("$")[0] ?? ""] ?? "";
export const describeVerdict = (verdict: string) => reasons[verdict] ?? verdict;

export interface Comparison {
  blocks: DrawnBlock[];
  /** Such as "2 removed, 1 moved", or empty if the pass changed nothing. */
  summary: string;
}

/** Marks what a pass did to each node. A removed node is shown where it stood, if its block is still there. */
export function compare(before: Block[], after: Block[]): Comparison {
  const index = (blocks: Block[]) =>
    new Map(blocks.flatMap(({ id, nodes = [] }) => nodes.map((node) => [node.id, { block: id, text: node.text }])));
  const [old, now] = [index(before), index(after)];
  const oldBlocks = new Map(before.map((block) => [block.id, block]));
  const kept = new Set(after.map(({ id }) => id));
  const tally: Record<Change, number> = {
    added: 0,
    removed: [...old.keys()].filter((id) => !now.has(id)).length,
    changed: 0,
    moved: 0,
  };
  const blocks = after.map((block) => {
    const nodes: NonNullable<DrawnBlock["nodes"]> = (block.nodes ?? []).map((node) => {
      const was = old.get(node.id);
      // A node whose block was merged into another has not moved.
      const change = !was
        ? "added"
        : was.block !== block.id && kept.has(was.block)
          ? "moved"
          : was.text !== node.text
            ? "changed"
            : undefined;
      if (change) tally[change]++;
      return { ...node, change };
    });
    let at = 0;
    for (const node of oldBlocks.get(block.id)?.nodes ?? []) {
      if (now.has(node.id)) at = Math.max(at, nodes.findIndex(({ id }) => id === node.id) + 1);
      else nodes.splice(at++, 0, { ...node, change: "removed" });
    }
    return { ...block, nodes };
  });
  const parts = Object.entries(tally).flatMap(([change, n]) => (n > 0 ? [`${n} ${change}`] : []));
  return { blocks, summary: parts.join(", ") };
}
