import { button, h } from "../ui/dom.ts";
import { storageProblem } from "../ui/storage.ts";
import { AnswerSlot, type Answer } from "./answers.ts";
import { starterOf, type Texts } from "./source.ts";

/** Who changed the texts: the reader, in this tab or another, or the page. */
export type Author = "reader" | "page";

const same = (a: Texts, b: Texts) => JSON.stringify(a) === JSON.stringify(b);

/** The texts of one <dex-run>: the page's starter, and the reader's edits, which it keeps between visits. */
export class Draft {
  readonly resetButton = button("Reset", () => this.#reset(), { title: "Back to the starter", hidden: true });
  readonly undoButton = button("Undo", () => this.#undoReset(), { title: "Bring back your changes", hidden: true });
  readonly note = h("p", { class: "draft-note status", role: "status", hidden: true });
  readonly #host: HTMLElement;
  readonly #onChange: (author: Author) => void;
  readonly #observer = new MutationObserver(() => this.#readStarter());
  #starter: Texts;
  #answer: Answer;
  /** Absent until the element is in a page. */
  #slot?: AnswerSlot;
  /** Why the last edit is not saved, if it is not. */
  #problem?: string;
  #listening?: AbortController;

  constructor(host: HTMLElement, onChange: (author: Author) => void) {
    this.#host = host;
    this.#onChange = onChange;
    this.#starter = starterOf(host);
    this.#answer = { starter: this.#starter, edits: {} };
    // The content may still be on its way, from the parser or from a script.
    this.#observer.observe(host, { childList: true, characterData: true, subtree: true, attributeFilter: ["id"] });
  }

  get texts(): Texts {
    if (this.#observer.takeRecords().length > 0) this.#readStarter();
    const { edits } = this.#answer;
    return Object.fromEntries(Object.entries(this.#starter).map(([name, text]) => [name, edits[name] ?? text]));
  }

  get isEdited(): boolean {
    return !same(this.texts, this.#starter);
  }

  /** Takes up the saved answer, and follows what other tabs make of it, so that no tab saves over a newer one. */
  connect() {
    this.#listening?.abort();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const follow = () => this.#load("reader");
    addEventListener("storage", ({ key }) => key === this.#slot?.key && follow(), { signal });
    // A page that Back brings out of the browser's cache has heard of nothing meanwhile.
    addEventListener("pageshow", ({ persisted }) => persisted && follow(), { signal });
    if (this.#slot) follow();
    else this.#readStarter();
  }

  disconnect() {
    this.#listening?.abort();
  }

  edit(name: string, text: string, author: Author) {
    if (text === this.texts[name]) return;
    const edits = { ...this.#answer.edits, [name]: text };
    if (text === this.#starter[name]) delete edits[name];
    this.#save({ edits }, author);
  }

  #reset() {
    this.#save({ edits: {}, discarded: this.#answer.edits }, "reader");
    this.undoButton.focus();
  }

  #undoReset() {
    this.#save({ edits: this.#answer.discarded ?? {} }, "reader");
    this.resetButton.focus();
  }

  /** New content or a new id may make it another exercise, with an answer of its own. */
  #readStarter() {
    const before = this.#slot;
    this.#starter = starterOf(this.#host);
    this.#slot = this.#host.isConnected ? new AnswerSlot(this.#host) : undefined;
    if (before && before.key !== this.#slot?.key) {
      this.#answer = { starter: this.#starter, edits: {} };
      this.#problem = undefined;
    }
    // The page may have set `source` before it added the element.
    if (!before && this.isEdited) this.#save(this.#answer, "page");
    else this.#load("page");
  }

  #load(author: Author) {
    try {
      // What could not be saved is newer than anything that was.
      if (!this.#problem) this.#answer = this.#slot?.read() ?? this.#answer;
    } catch {
      // Storage is off. The first edit says so.
    }
    this.#show(author);
  }

  #save({ edits, discarded }: Omit<Answer, "starter">, author: Author) {
    this.#answer = { starter: this.#starter, edits, discarded };
    try {
      this.#slot?.save(this.#answer);
      this.#problem = undefined;
    } catch (error) {
      this.#problem = storageProblem(error);
    }
    this.#show(author);
  }

  #show(author: Author) {
    const { isEdited } = this;
    this.resetButton.hidden = !isEdited;
    this.undoButton.hidden = isEdited || !this.#answer.discarded;
    const note = isEdited ? this.#noteOnEdits() : "";
    this.note.hidden = note === "";
    if (this.note.textContent !== note) this.note.textContent = note;
    this.#onChange(author);
  }

  #noteOnEdits(): string {
    if (this.#problem) return `Your changes are not being saved: ${this.#problem}.`;
    if (same(this.#answer.starter, this.#starter)) return "";
    return "This exercise has changed since you worked on it. Your text is kept, and Reset shows the new starter.";
  }
}
