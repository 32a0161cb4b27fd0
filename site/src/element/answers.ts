// Saved answers. Each exercise has one localStorage entry, under its page and its name there.
//
// Its name is its id. Without one it is a hash of its task, which is its starter and the attributes that
// judge it, so exercises can be reordered and others put between them. When a teacher edits such a task,
// the name changes, and the answer is left with no exercise. A new exercise may then inherit it: see
// `#inherited`. Inheriting only copies, so a wrong guess loses nothing.
import { askToKeepStorage, storedUnder } from "../ui/storage.ts";
import { starterOf, type Texts } from "./source.ts";

const version = 1;

/** What a reader has made of an exercise. */
export interface Answer {
  /** What the page gave at the time. */
  starter: Texts;
  /** The texts that differ from it. */
  edits: Texts;
  /** The edits that Reset took away, until the next edit. */
  discarded?: Texts;
}

interface Entry extends Answer {
  version: number;
  savedAt: number;
  task: string;
  /** The names of all the exercises on the page, in order. */
  layout: string[];
  /** The fragment of the address, unless it only led to a place on the page. */
  view: string;
  /** The name of the entry that this one inherited. */
  replaces?: string;
}

interface Exercise {
  host: Element;
  id: string;
  name: string;
  task: string;
}

/** The keys of all exercises since the page was loaded. One that a script has taken away still owns its answer. */
const met = new Set<string>();

/** The address, less what differs between visits to one page. A fragment such as #/lesson/2 is a page. */
function pageOf(document: Document): string {
  const url = new URL(document.URL.startsWith("about:") ? document.baseURI : document.URL);
  const query = [...url.searchParams].filter(([name]) => !/^(utm_.*|fbclid|gclid)$/.test(name));
  const search = query.length > 0 ? `?${new URLSearchParams(query).toString()}` : "";
  const route = /^#[/!][^?]*/.exec(url.hash)?.[0] ?? "";
  return url.pathname.replace(/\/index\.html?$/, "/") + search + route;
}

function viewOf(document: Document): string {
  const { hash } = new URL(document.URL);
  const isAnchor = document.getElementById(hash.slice(1)) ?? document.querySelector(":target");
  return isAnchor ? "" : hash;
}

/** FNV-1a, of 32 bits, over code points. The browser's own hashes are missing over plain HTTP. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0)!, 0x01000193);
  return (hash >>> 0).toString(36);
}

function taskOf(host: Element): string {
  const attributes = ["expected", "stdin", "args"].map((name) => host.getAttribute(name) ?? "");
  return [...Object.values(starterOf(host)), ...attributes].join("\n");
}

/** A page's elements come to life one after another in one go, and can share one survey of it. */
let recentSurvey: Exercise[] = [];

function exercisesAround(own: Element): Exercise[] {
  const surveyed = recentSurvey.find(({ host }) => host === own);
  if (surveyed?.task !== taskOf(own) || surveyed.id !== own.id) {
    recentSurvey = survey(own.getRootNode() as ParentNode);
    queueMicrotask(() => (recentSurvey = []));
  }
  return recentSurvey;
}

/** Names the exercises of a page. Those that would share a name are numbered. */
function survey(root: ParentNode): Exercise[] {
  const counts = new Map<string, number>();
  return [...root.querySelectorAll("dex-run")].map((host) => {
    const task = taskOf(host);
    const stem = host.id ? `#${host.id}` : hashOf(task);
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return { host, id: host.id, task, name: `${stem} ${count}` };
  });
}

/** The share of their words that two texts have in common, from 0 to 1. */
function likeness(a: string, b: string): number {
  const [first = [], second = []] = [a, b].map((text) => [...new Set(text.match(/[\p{L}\p{N}_]+/gu))]);
  const all = new Set([...first, ...second]).size;
  return (first.length + second.length - all) / Math.max(all, 1);
}

function isTexts(value: unknown): boolean {
  return value instanceof Object && Object.values(value).every((text) => typeof text === "string");
}

function isReadable(stored: unknown): stored is Entry {
  const entry = (stored ?? {}) as Partial<Entry>;
  const hasTexts = [entry.starter, entry.edits, entry.discarded ?? {}].every(isTexts);
  return entry.version === version && hasTexts && typeof entry.task === "string" && Array.isArray(entry.layout);
}

/** Where the answer of one exercise is saved. The exercise must be in its page. Reading and saving may throw. */
export class AnswerSlot {
  readonly key: string;
  readonly #prefix: string;
  readonly #view: string;
  readonly #exercises: Exercise[];
  readonly #own: Exercise;
  #replaces?: string;

  constructor(host: Element) {
    this.#prefix = `dextab.answer.${pageOf(host.ownerDocument)} `;
    this.#view = viewOf(host.ownerDocument);
    this.#exercises = exercisesAround(host);
    this.#own = this.#exercises.find((exercise) => exercise.host === host)!;
    this.key = this.#prefix + this.#own.name;
    for (const { name } of this.#exercises) met.add(this.#prefix + name);
  }

  read(): Answer | undefined {
    const own = this.#stored();
    if (isReadable(own)) {
      this.#replaces = own.replaces;
      return own;
    }
    const entries = [...storedUnder(this.#prefix)];
    const readable = new Map(entries.filter((pair): pair is [string, Entry] => isReadable(pair[1])));
    this.#replaces = this.#inherited(readable);
    return this.#replaces === undefined ? undefined : readable.get(this.#replaces);
  }

  save(answer: Answer) {
    const stored = this.#stored() as Partial<Entry> | undefined;
    if (Number(stored?.version) > version) throw new Error("a newer version of dextab has saved an answer here");
    const entry: Entry = {
      version,
      savedAt: Date.now(),
      ...answer,
      task: this.#own.task,
      layout: this.#exercises.map(({ name }) => name),
      view: this.#view,
      replaces: this.#replaces,
    };
    localStorage.setItem(this.key, JSON.stringify(entry));
    askToKeepStorage();
  }

  #stored(): unknown {
    return storedUnder(this.key).get("");
  }

  /**
   * Names the entry that this exercise inherits, if any. An entry whose exercise has gone may go to one that
   * has no answer and was not on the page when the entry was saved, if their tasks are alike or if it stands
   * in the same place. The likest pairs are made first. An answer that was saved under an id stays with it.
   */
  #inherited(entries: Map<string, Entry>): string | undefined {
    const replaced = new Set([...entries.values()].map(({ replaces }) => replaces));
    const orphans = [...entries].filter(([name, { view }]) => {
      return !name.startsWith("#") && view === this.#view && !met.has(this.#prefix + name) && !replaced.has(name);
    });
    const pairs = orphans.flatMap(([orphan, { task, layout, savedAt }]) =>
      this.#exercises.flatMap((heir, place) => {
        if (entries.has(heir.name) || layout.includes(heir.name)) return [];
        const alike = likeness(task, heir.task);
        const distance = Math.abs(layout.indexOf(orphan) - place);
        return alike >= 0.5 || distance === 0 ? { orphan, heir, alike, distance, savedAt } : [];
      }),
    );
    pairs.sort((a, b) => b.alike - a.alike || a.distance - b.distance || b.savedAt - a.savedAt);
    const paired = new Set<string | Exercise>();
    for (const { orphan, heir } of pairs) {
      if (paired.has(orphan) || paired.has(heir)) continue;
      if (heir === this.#own) return orphan;
      paired.add(orphan).add(heir);
    }
    return undefined;
  }
}
