import { h } from "../ui/dom.ts";
import type { Moment } from "./moment.ts";
import type { Program } from "./program.ts";
import type { Method, Place } from "../protocol/inspector.ts";
import type { SourceMarks } from "./source.ts";

/** Chooses the method that the panes show. It fires `change`. */
export class MethodPicker extends EventTarget {
  readonly #select = h("select");
  readonly #search = h("input", {
    type: "search",
    placeholder: "Search methods",
    "aria-label": "Search methods",
    hidden: true,
  });
  readonly #elsewhere = h("span", { class: "note elsewhere" });
  readonly element = h(
    "div",
    { class: "picker" },
    h("label", {}, h("span", { class: "note" }, "Method"), this.#select),
    this.#search,
    this.#elsewhere,
  );
  readonly #program: Program;
  readonly #marks: SourceMarks;
  #methods: Method[] = [];
  /** The files as they were when the methods were listed, whose lines those have. */
  #listedAt?: Moment;
  #loading?: Promise<void>;
  /** An id, or the name that a page's author gave. */
  #wanted: string;

  constructor(program: Program, marks: SourceMarks, wanted = "") {
    super();
    this.#program = program;
    this.#marks = marks;
    this.#wanted = wanted;
    marks.addEventListener("cursor", () => this.#follow());
    marks.addEventListener("lit", () => this.#point(marks.litFromEditor ? marks.lit : undefined));
    this.#select.addEventListener("change", () => this.#choose(this.#select.value));
    let typing: ReturnType<typeof setTimeout> | undefined;
    this.#search.addEventListener("input", () => {
      clearTimeout(typing);
      typing = setTimeout(() => {
        this.#loading = undefined;
        this.dispatchEvent(new Event("change"));
      }, 250);
    });
  }

  /** Forgets what was searched for and chosen in another program. */
  reset() {
    this.#search.value = "";
    this.#wanted = "";
    this.#methods = [];
  }

  /** Lists the methods again when next asked. */
  forget() {
    this.#loading = undefined;
  }

  async chosen(): Promise<string> {
    const loading = (this.#loading ??= this.#load());
    await loading.catch((error: unknown) => {
      if (this.#loading === loading) this.forget();
      throw error;
    });
    if (!this.#select.value)
      throw new Error(
        this.#search.value ? "No method's name holds that text." : "The program has no method with code.",
      );
    return this.#select.value;
  }

  /** Turns to any method of the program, by its id. */
  find(id: string) {
    const [, className = "", name = ""] = /^L(.*);->([^(]*)/.exec(id) ?? [];
    if (!this.#methods.some((method) => method.id === id))
      this.#search.value = `${className.replaceAll("/", ".")}.${name}`;
    this.#wanted = id;
    this.forget();
  }

  /** Turns to the innermost method around the cursor. */
  #follow() {
    const other = this.#otherAround(this.#marks.cursor);
    if (other) this.#choose(other.id);
  }

  /** Says why nothing lights up for a line of another method. */
  #point(place: Place | undefined) {
    const other = this.#otherAround(place);
    this.#elsewhere.textContent = other ? `Click line ${place?.line} to see ${other.name}.` : "";
  }

  /** The methods around a line of the present text, outermost first. A line that is newer than the list is in none. */
  #around(place: Place = {}): Method[] {
    const { file, line } = this.#listedAt?.toThen(place) ?? {};
    if (!line) return [];
    const holdsLine = (method: Method) => method.file === file && (method.line ?? 0) <= line && line <= method.lastLine;
    return this.#methods.filter((method) => holdsLine(method) && !method.id.includes("$$Lambda$"));
  }

  #otherAround(place: Place | undefined): Method | undefined {
    const around = this.#around(place);
    return around.some(({ id }) => id === this.#select.value) ? undefined : around.at(-1);
  }

  #choose(id: string) {
    this.#select.value = id;
    this.#wanted = id;
    this.#point(undefined);
    this.dispatchEvent(new Event("change"));
  }

  async #load() {
    const search = this.#search.value.trim();
    const moment = this.#marks.now();
    const { methods, more } = await this.#program.ask("methods", { search });
    const shown = this.#methods.find(({ id }) => id === this.#select.value);
    const shownAt = shown && this.#listedAt?.toNow(shown);
    const isFirst = !this.#listedAt;
    this.#methods = methods;
    this.#listedAt = moment;
    const groups = new Map<string, HTMLElement>();
    for (const method of methods) {
      if (!groups.has(method.class)) groups.set(method.class, h("optgroup", { label: method.class }));
      groups.get(method.class)?.append(h("option", { value: method.id }, method.label));
    }
    this.#select.replaceChildren(...groups.values());
    if (more > 0)
      this.#select.append(
        h("option", { disabled: true, value: "" }, `${more.toLocaleString("en")} more: search for them`),
      );
    this.#search.hidden = more === 0 && search === "";
    const isWanted = ({ id, label, name }: Method) => [id, label, name, label.split("(")[0]].includes(this.#wanted);
    const isTelling = ({ name, generated }: Method) => !generated && name !== "main" && !name.startsWith("<");
    // An edit of a method's name or parameters changes its id, but not its place.
    const wanted = methods.find(isWanted) ?? this.#around(shownAt).at(-1);
    const chosen = wanted ?? methods.find(isTelling) ?? methods.find(({ name }) => name === "main") ?? methods[0];
    this.#select.value = chosen?.id ?? "";
    if (wanted && isFirst) this.#marks.want(moment.toNow(wanted));
    if (chosen && !search) this.#wanted = chosen.id;
  }
}
