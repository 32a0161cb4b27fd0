// Splits a program's output into text, control characters and ANSI escape sequences.
import Anser from "anser";

/** Who wrote a piece of the console's text. A note is the page's own. */
export type Voice = "stdout" | "stderr" | "input" | "note";

/** How text looks. Colours are written "red, green, blue". */
export interface Style {
  voice: Voice;
  colour?: string | null;
  background?: string | null;
  decorations: readonly string[];
}

/** What output can do to a screen. */
export interface Terminal {
  print(text: string, style: Style): void;
  control(character: string): void;
  /** Obeys `ESC [ first ; second letter`. A number that is left out is 0. */
  command(letter: string, first: number, second: number): void;
}

/* eslint-disable no-control-regex -- Control characters are this file's subject. */
const token = new RegExp(
  [
    /(?<text>[^\x00-\x08\x0a-\x1f\x7f]+)/,
    /\x1b\[(?<numbers>[0-?]{0,64})[ -/]?(?<letter>[@-~])/,
    // A window's title or a hyperlink, and then the short sequences. None of them shows.
    /\x1b\][^\x07\x1b\n]{0,512}(?:\x07|\x1b\\)/,
    /\x1b[ -/]?[0-~]/,
    /[^]/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const unfinished = /\x1b(?:\[[0-?]{0,64}[ -/]?|\][^\x07\x1b\n]{0,512}\x1b?|[ -/])?$/;
/* eslint-enable no-control-regex */

/** Reads the output of one voice. A sequence may be split between two writes. */
export class EscapeReader {
  readonly #colours = new Anser();
  readonly #plain: Style;
  #style: Style;
  #held = "";

  constructor(voice: Voice) {
    this.#plain = { voice, decorations: [] };
    this.#style = this.#plain;
  }

  read(more: string, terminal: Terminal) {
    const output = this.#held + more;
    const end = unfinished.exec(output)?.index ?? output.length;
    this.#held = output.slice(end);
    for (const match of output.slice(0, end).matchAll(token)) {
      const { text, numbers = "", letter } = match.groups ?? {};
      if (text) terminal.print(text, this.#style);
      else if (letter) this.#obey(letter, numbers, terminal);
      else terminal.control(match[0]);
    }
  }

  #obey(letter: string, numbers: string, terminal: Terminal) {
    // Others are private to some terminal, as the one that hides the cursor is.
    if (!/^[\d;]*$/.test(numbers)) return;
    if (letter === "m") {
      this.#style = this.#restyle(numbers);
      return;
    }
    const [first = 0, second = 0] = numbers.split(";").map(Number);
    terminal.command(letter, first, second);
  }

  #restyle(numbers: string): Style {
    const { fg, bg, decorations } = this.#colours.processChunkJson(`${numbers}m`, {}, true);
    if (!fg && !bg && decorations.length === 0) return this.#plain;
    const [colour, background] = decorations.includes("reverse") ? [bg, fg] : [fg, bg];
    return { voice: this.#plain.voice, colour, background, decorations: [...decorations] };
  }
}
