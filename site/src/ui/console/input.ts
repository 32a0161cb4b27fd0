import { button, h, onEnter } from "../dom.ts";

interface Listener {
  /** The program waits for input. */
  onWaiting(): void;
  onSent(text: string): void;
  onEnded(): void;
}

/** The line where one run's input is typed. Each run has a new one, so no text or reader can outlive its run. */
export class InputLine {
  readonly #field = h("input", {
    type: "text",
    "aria-label": "Input",
    placeholder: "Type input, then Enter",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  readonly #endButton = button("End input", () => this.#endInput(), { title: "End of file (Ctrl+D)" });
  readonly element = h("div", { class: "stdin" }, this.#field, this.#endButton);
  readonly #listener: Listener;
  /** What the program has not read yet. Null is the end of the file. */
  readonly #unread: (string | null)[] = [];
  #wake?: () => void;

  constructor(listener: Listener) {
    this.#listener = listener;
    onEnter(this.#field, () => this.#send(`${this.#field.value}\n`));
    this.#field.addEventListener("keydown", (event) => {
      if (!event.ctrlKey || event.key !== "d") return;
      event.preventDefault();
      this.#endInput();
    });
    this.#field.addEventListener("paste", (event) => this.#pasteLines(event));
  }

  async *lines(): AsyncIterable<string> {
    for (;;) {
      if (this.#unread.length === 0) {
        this.#listener.onWaiting();
        this.#field.focus();
        await new Promise<void>((resolve) => (this.#wake = resolve));
      }
      const line = this.#unread.shift();
      if (typeof line !== "string") return;
      yield line;
    }
  }

  /** Gives the program the end of the file, and takes the line off the page. */
  close() {
    this.#offer(null);
    this.element.remove();
  }

  /** A one-line field would join pasted lines. */
  #pasteLines(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData("text/plain").replaceAll("\r\n", "\n") ?? "";
    if (!pasted.includes("\n")) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.#field;
    const text = value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0);
    const end = text.lastIndexOf("\n") + 1;
    this.#send(text.slice(0, end));
    this.#field.value = text.slice(end);
  }

  #endInput() {
    if (this.#field.value) this.#send(this.#field.value);
    this.#listener.onEnded();
  }

  #send(text: string) {
    this.#field.value = "";
    this.#listener.onSent(text);
    this.#offer(text);
  }

  #offer(line: string | null) {
    this.#unread.push(line);
    this.#wake?.();
  }
}
