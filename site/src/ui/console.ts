import { button, h, onEnter } from "./dom.ts";

export type Voice = "stdout" | "stderr" | "input" | "note";

interface Span {
  voice: Voice;
  text: string;
}

/** The console keeps the end of a flood. These bound the cost of drawing it. */
const maxCharacters = 100_000;
const maxSpans = 1000;
const redrawMs = 40;

/** A program's output, and a line for typing its input. */
export class Console {
  readonly #log = h("pre", { class: "log", role: "log", "aria-label": "Console", tabindex: "0" });
  readonly #notice = h("p", { class: "log-notice", hidden: true }, "Earlier output was dropped.");
  readonly #field = h("input", { type: "text", "aria-label": "Input", placeholder: "Type input, then Enter", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  readonly #inputLine = h("div", { class: "stdin", hidden: true }, this.#field, button("End input", () => this.#send(null), { title: "End of file (Ctrl+D)" }));
  readonly element = h("div", { class: "console" }, this.#notice, this.#log, this.#inputLine);
  #spans: Span[] = [];
  #characters = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #typed: (string | null)[] = [];
  #onTyped?: () => void;

  constructor() {
    onEnter(this.#field, () => this.#send(`${this.#field.value}\n`));
    this.#field.addEventListener("keydown", (event) => {
      if (!event.ctrlKey || event.key !== "d") return;
      event.preventDefault();
      this.#send(null);
    });
    // A one-line field would join pasted lines.
    this.#field.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text/plain").replaceAll("\r\n", "\n") ?? "";
      if (!pasted.includes("\n")) return;
      event.preventDefault();
      const { value, selectionStart, selectionEnd } = this.#field;
      const text = value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0);
      const end = text.lastIndexOf("\n") + 1;
      this.#send(text.slice(0, end));
      this.#field.value = text.slice(end);
    });
  }

  clear() {
    this.#spans = [];
    this.#characters = 0;
    this.#notice.hidden = true;
    this.flush();
  }

  write(voice: Voice, text: string) {
    const last = this.#spans.at(-1);
    if (last?.voice === voice) last.text += text;
    else this.#spans.push({ voice, text });
    this.#characters += text.length;
    if (this.#characters > 2 * maxCharacters || this.#spans.length > 2 * maxSpans) this.#trim();
    this.#timer ??= setTimeout(() => this.flush(), redrawMs);
  }

  /** Writes a line of our own, after any unfinished line of the program's. */
  writeLine(voice: Voice, text: string) {
    const midLine = this.#spans.at(-1)?.text.endsWith("\n") === false;
    this.write(voice, `${midLine ? "\n" : ""}${text}\n`);
  }

  flush() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#trim();
    const log = this.#log;
    const following = log.scrollHeight - log.scrollTop - log.clientHeight < 32;
    // Appending keeps the reader's selection, and lets a screen reader announce only what is new.
    this.#spans.forEach(({ voice, text }, i) => {
      const element = log.children[i] ?? log.appendChild(h("span"));
      const shown = element.textContent ?? "";
      element.className = voice;
      if (!text.startsWith(shown)) element.textContent = text;
      else if (text !== shown) element.append(text.slice(shown.length));
    });
    while (log.children.length > this.#spans.length) log.lastElementChild?.remove();
    if (following) log.scrollTop = log.scrollHeight;
  }

  /** Shows the input line until `closeInput`, and yields what is typed there. */
  openInput(): AsyncIterable<string> {
    this.#typed = [];
    this.#inputLine.hidden = false;
    return this.#lines(this.#typed);
  }

  closeInput() {
    this.#inputLine.hidden = true;
    this.#typed.push(null);
    this.#onTyped?.();
  }

  async *#lines(typed: (string | null)[]) {
    for (;;) {
      if (typed.length === 0) {
        this.#field.focus();
        await new Promise<void>((resolve) => (this.#onTyped = resolve));
      }
      const line = typed.shift();
      if (typeof line !== "string") return;
      yield line;
    }
  }

  #send(line: string | null) {
    const text = line ?? this.#field.value;
    this.#field.value = "";
    if (text) {
      this.write("input", text);
      this.#typed.push(text);
      this.#onTyped?.();
    }
    if (line === null) this.closeInput();
  }

  #trim() {
    let dropped = 0;
    for (const span of this.#spans) {
      const excess = this.#spans.length - dropped > maxSpans ? span.text.length : this.#characters - maxCharacters;
      if (excess <= 0) break;
      this.#notice.hidden = false;
      this.#characters -= Math.min(excess, span.text.length);
      span.text = span.text.slice(excess);
      if (span.text === "") dropped++;
    }
    this.#spans.splice(0, dropped);
  }
}
