// The console's text, as a very wide terminal holds it. Nothing here touches the page.
import type { Style, Terminal } from "./escapes.ts";
import { Repeats } from "./traces.ts";

/** The screen keeps the end of a flood. These bound its memory, and the cost of drawing it. */
const maxCharacters = 100_000;
const maxRows = 20_000;
const maxStyleChanges = 10_000;
/** A longer line goes on in another row: a browser needs seconds to lay out one huge paragraph of emoji. */
const width = 2000;
/** How far a command may move the cursor into empty space. */
const reach = { rows: 100, columns: 300 };
/** As many frames as the trace of a stack overflow has. */
const maxFolded = 1024;

const blank: Style = { voice: "stdout", decorations: [] };

/** A line, or a part of a very long one. */
export class Row {
  /** One code point each. */
  readonly cells: string[] = [];
  readonly styles: Style[] = [];
  /** `newline` ends a line, and `wrap` goes on in the next row. The last row has no ending. */
  ending?: "newline" | "wrap";
  /** The lines of a stack trace that this row stands for. Such a row has no cells. */
  folded?: string[];
  /** Whoever draws the row clears this. */
  changed = true;

  get text(): string {
    return this.cells.join("");
  }

  put(column: number, cell: string, style: Style) {
    while (this.cells.length < column) this.put(this.cells.length, " ", blank);
    this.cells[column] = cell;
    this.styles[column] = style;
    this.folded = undefined;
    this.changed = true;
  }

  eraseFrom(column: number) {
    this.cells.splice(column);
    this.styles.splice(column);
    this.changed = true;
  }

  eraseThrough(column: number) {
    this.cells.fill(" ", 0, column + 1);
    this.styles.fill(blank, 0, column + 1);
    this.changed = true;
  }

  end(ending: Row["ending"]) {
    this.ending = ending;
    this.changed = true;
  }
}

/** Rows of text and a cursor. The screen has no height: its top is the first row that it still has. */
export class Screen implements Terminal {
  rows = [new Row()];
  /** Says that earlier output has gone, to keep within the limits. */
  dropped = false;
  readonly #repeats = new Repeats();
  #row = 0;
  #column = 0;
  #sinceTrim = 0;

  print(text: string, style: Style) {
    for (const cell of text) {
      if (this.#column >= width) this.#nextRow("wrap");
      this.#current.put(this.#column++, cell, style);
    }
  }

  control(character: string) {
    if (character === "\n") this.#newline();
    if (character === "\r") this.#column = 0;
    if (character === "\b") this.#column = Math.max(0, this.#column - 1);
    if (character === "\x1bc") this.#eraseScreen(2);
  }

  command(letter: string, first: number, second: number) {
    const count = Math.max(first, 1);
    switch (letter) {
      case "A":
        return this.#move(this.#row - count, this.#column);
      case "B":
        return this.#move(this.#row + count, this.#column);
      case "C":
        return this.#move(this.#row, this.#column + count);
      case "D":
        return this.#move(this.#row, this.#column - count);
      case "E":
        return this.#move(this.#row + count, 0);
      case "F":
        return this.#move(this.#row - count, 0);
      case "G":
        return this.#move(this.#row, first - 1);
      case "H":
      case "f":
        return this.#move(first - 1, second - 1);
      case "J":
        return this.#eraseScreen(first);
      case "K":
        return this.#eraseRow(first);
    }
  }

  /** Puts the cursor on an empty line below everything. */
  startLine() {
    this.#move(this.rows.length - 1, 0);
    if (this.#current.cells.length > 0) this.#nextRow("newline");
  }

  /** Drops the first rows, until the rest are within the limits. */
  trim() {
    this.#sinceTrim = 0;
    let characters = 0;
    let styleChanges = 0;
    const lastDropped = this.rows.findLastIndex(({ cells, styles, folded }, at) => {
      characters += 1 + (folded?.length ?? 0);
      for (let column = 0; column < cells.length; column++) {
        characters += cells[column]!.length;
        if (column > 0 && styles[column] !== styles[column - 1]) styleChanges++;
      }
      return characters > maxCharacters || styleChanges > maxStyleChanges || this.rows.length - at > maxRows;
    });
    if (lastDropped < 0) return;
    this.dropped = true;
    this.rows.splice(0, lastDropped + 1);
    this.#row = Math.max(0, this.#row - lastDropped - 1);
  }

  get #current(): Row {
    return this.rows[this.#row]!;
  }

  #newline() {
    const row = this.#current;
    const repeated = row.ending ? undefined : this.#repeats.take(row.cells);
    if (repeated === undefined) return this.#nextRow("newline");
    row.eraseFrom(0);
    const above = this.rows[this.#row - 1];
    if (above?.folded && above.folded.length < maxFolded) {
      above.folded.push(repeated);
      above.changed = true;
      this.#column = 0;
    } else {
      row.folded = [repeated];
      this.#nextRow("newline");
    }
  }

  #nextRow(ending: Row["ending"]) {
    this.#sinceTrim += this.#current.cells.length + 1;
    if (!this.#current.ending) this.#addRow(ending);
    this.#row++;
    this.#column = 0;
    if (this.#sinceTrim > maxCharacters) this.trim();
  }

  #addRow(endingOfLast: Row["ending"]) {
    this.rows.at(-1)?.end(endingOfLast);
    this.rows.push(new Row());
  }

  #move(row: number, column: number) {
    while (this.rows.length <= Math.min(row, reach.rows)) this.#addRow("newline");
    this.#row = clamp(row, this.rows.length - 1);
    this.#column = clamp(column, Math.max(this.#current.cells.length, reach.columns));
  }

  /** Erases after the cursor (0), before it (1), or both (2). */
  #eraseRow(part: number) {
    if (part === 1) this.#current.eraseThrough(this.#column);
    else this.#current.eraseFrom(part === 0 ? this.#column : 0);
  }

  /** Takes the numbers of `#eraseRow`. 3 is for what has scrolled off a terminal, and nothing has here. */
  #eraseScreen(part: number) {
    if (part === 0) {
      this.#eraseRow(part);
      this.rows.splice(this.#row + 1);
      this.#current.end(undefined);
    } else if (part === 1) {
      this.#eraseRow(part);
      for (const row of this.rows.slice(Math.max(0, this.#row - reach.rows), this.#row)) row.eraseFrom(0);
    } else if (part === 2) {
      this.rows = [new Row()];
      this.dropped = false;
      this.#move(0, 0);
    }
  }
}

function clamp(value: number, max: number): number {
  return Math.max(0, Math.min(value, max));
}
