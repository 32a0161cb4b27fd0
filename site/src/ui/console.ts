import { EscapeReader, type Voice } from "./console/escapes.ts";
import { InputLine } from "./console/input.ts";
import { Log } from "./console/log.ts";
import type { Sources } from "./console/rows.ts";
import { Screen, type Row } from "./console/screen.ts";
import { mentionsPlace } from "./console/traces.ts";
import { h } from "./dom.ts";

export type { Sources, Voice };

/** While a program runs, the console draws this many characters at a time, and then leaves the page in peace. */
const drawBudget = 6000;
const redrawMs = 40;

/** A program's output, as a terminal would show it, and a line for typing its input. */
export class Console {
  readonly #log = new Log();
  readonly #notice = h("p", { class: "log-notice", hidden: true }, "Earlier output was dropped.");
  readonly element = h("div", { class: "console" }, this.#notice, this.#log.element);
  #screen = new Screen();
  #readers: Partial<Record<Voice, EscapeReader>> = {};
  #input?: InputLine;
  #timer?: ReturnType<typeof setTimeout>;

  /** Makes links of the frames of stack traces and of errors such as `Main.java:12`, where they name one of these. */
  linkTo(sources: Sources) {
    this.#log.sources = sources;
  }

  clear() {
    this.#screen = new Screen();
    this.#readers = {};
    this.flush();
    this.#log.follow();
  }

  write(voice: Voice, text: string) {
    this.#readers[voice] ??= new EscapeReader(voice);
    this.#readers[voice].read(text, this.#screen);
    this.#drawSoon();
  }

  /** Writes a line of our own, after any unfinished line of the program's, and in none of its colours. */
  writeLine(voice: Voice, text: string) {
    this.#screen.startLine();
    new EscapeReader(voice).read(`${text}\n`, this.#screen);
    this.#drawSoon();
  }

  /** Draws everything now. */
  flush() {
    this.#draw(Infinity);
  }

  /** If the output ends in an exception or in errors in source, brings their first line into sight. */
  revealError() {
    const { rows } = this.#screen;
    const isOther = ({ styles: [style] }: Row) => style !== undefined && style.voice !== "stderr";
    const errors = rows.slice(rows.findLastIndex(isOther) + 1);
    const uncaught = errors.findLast(({ text }) => text.includes("Exception in thread "));
    const head = uncaught ?? (errors.some(({ text }) => mentionsPlace(text)) ? errors[0] : undefined);
    if (head) this.#log.reveal(head);
  }

  /** Shows an empty input line until `closeInput`, and yields what is typed there. */
  openInput(): AsyncIterable<string> {
    this.closeInput();
    this.#input = new InputLine({
      onWaiting: () => this.#showEnd(),
      onSent: (text) => {
        this.write("input", text);
        this.#showEnd();
      },
      onEnded: () => this.closeInput(),
    });
    this.element.append(this.#input.element);
    return this.#input.lines();
  }

  closeInput() {
    const { activeElement } = this.element.getRootNode() as Document | ShadowRoot;
    // The keys that were on their way to the program must do no harm, as Enter would on a button.
    if (this.#input?.element.contains(activeElement)) this.#log.element.focus({ preventScroll: true });
    this.#input?.close();
    this.#input = undefined;
  }

  #showEnd() {
    this.#draw(drawBudget);
    this.#log.follow();
  }

  #drawSoon() {
    this.#timer ??= setTimeout(() => this.#draw(drawBudget), redrawMs);
  }

  #draw(budget: number) {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#screen.trim();
    this.#notice.hidden = !this.#screen.dropped;
    const complete = this.#log.draw(this.#screen.rows, budget);
    if (!complete) this.#drawSoon();
  }
}
