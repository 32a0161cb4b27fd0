import { MapMode, type ChangeDesc, type Text } from "@codemirror/state";
import type { Place } from "../protocol/inspector.ts";

/** A change to a file's text. */
export interface Edit {
  before: Text;
  changes: ChangeDesc;
  after: Text;
}

/** What has happened to a file. Each leads to the next, so that those which no moment needs are freed. */
export interface Happening {
  file: string;
  edit?: Edit;
  renamedTo?: string;
  next?: Happening;
}

/** Where a line has gone, or undefined if it has been deleted. */
function lineAfter({ before, changes, after }: Edit, line: number): number | undefined {
  if (line > before.lines) return undefined;
  const { from, to, text } = before.line(line);
  const start = changes.mapPos(from + text.search(/\S|$/), 1);
  const hasText = start < changes.mapPos(to, -1);
  const hasEnds = [from, to].every((end) => changes.mapPos(end, -1, MapMode.TrackDel) !== null);
  if (hasText || hasEnds) return after.lineAt(start).number;

  // What has taken its place, as when a whole file is pasted over, may have the same line again.
  const first = after.lineAt(changes.mapPos(from, -1)).number;
  const last = after.lineAt(changes.mapPos(to, 1)).number;
  let nearest: number | undefined;
  for (let other = first; other <= last; other++) {
    const isNearer = Math.abs(other - line) < Math.abs((nearest ?? Infinity) - line);
    if (isNearer && after.line(other).text.trim() === text.trim()) nearest = other;
  }
  return nearest;
}

function reversed({ before, changes, after }: Edit): Edit {
  return { before: after, changes: changes.invertedDesc, after: before };
}

function joined(first: Edit, second: Edit): Edit {
  return { before: first.before, changes: first.changes.composeDesc(second.changes), after: second.after };
}

interface Followed {
  nameThen: string;
  nameNow: string;
  /** All edits since, as one. */
  edit?: Edit;
}

/**
 * The files as they were at one time, such as when a run began. What the runtime says of them names
 * the lines of that time, and a moment translates between those and the lines in the editors now.
 */
export class Moment {
  readonly #files: Followed[] = [];
  #last: Happening;

  constructor(last: Happening) {
    this.#last = last;
  }

  /** Whether any text is other than it was. */
  get isEdited(): boolean {
    return this.#followed().some(({ edit }) => edit);
  }

  /** Moves something of that time to its present place. Its line is undefined if that is gone. */
  toNow<T extends Place>(then: T): T {
    const followed = this.#followed().find(({ nameThen }) => nameThen === then.file);
    if (!followed) return then;
    const line = then.line && followed.edit ? lineAfter(followed.edit, then.line) : then.line;
    return { ...then, file: followed.nameNow, line };
  }

  /** The reverse. The line is undefined if it is new. */
  toThen<T extends Place>(now: T): T {
    const followed = this.#followed().find(({ nameNow }) => nameNow === now.file);
    if (!followed) return now;
    const line = now.line && followed.edit ? lineAfter(reversed(followed.edit), now.line) : now.line;
    return { ...now, file: followed.nameThen, line };
  }

  #followed(): Followed[] {
    while (this.#last.next) {
      this.#last = this.#last.next;
      this.#follow(this.#last);
    }
    return this.#files;
  }

  #follow({ file, edit, renamedTo }: Happening) {
    let followed = this.#files.find(({ nameNow }) => nameNow === file);
    if (!followed) {
      followed = { nameThen: file, nameNow: file };
      this.#files.push(followed);
    }
    followed.nameNow = renamedTo ?? file;
    if (!edit) return;
    // If the texts do not join, the file was removed and another has taken its name.
    const earlier = followed.edit?.after.eq(edit.before) ? followed.edit : undefined;
    const whole = earlier ? joined(earlier, edit) : edit;
    followed.edit = whole.before.eq(whole.after) ? undefined : whole;
  }
}
