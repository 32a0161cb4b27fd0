import { delMany, get, setMany } from "idb-keyval";
import { asText, bytesOf } from "../ui/file-kinds.ts";
import { askToKeepStorage } from "../ui/storage.ts";
import { bulk, hasExpired, listSaved, shelves, unusedName, version, type Entry } from "./store.ts";
import { restore, restoreFile, type StoredFile } from "./stored-work.ts";
import type { Work, WorkFile } from "./work.ts";

type Content = WorkFile["content"];

/** How many characters of a project's text its entry holds. Browsers allow a site about 5 million in all. */
const maxInlineText = 300_000;

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The contents that go into IndexedDB: all that are not text, and the longest texts if there is too much. */
function bulkyContents({ files, removed }: Work): Set<Content> {
  const contents = [...files, ...removed.map(({ file }) => file)].map(({ content }) => content);
  const bulky = new Set<Content>(contents.filter((content) => content instanceof Blob));
  const texts = contents.filter((content) => typeof content === "string").sort((a, b) => a.length - b.length);
  let length = 0;
  for (const text of texts) {
    length += text.length;
    if (length > maxInlineText) bulky.add(text);
  }
  return bulky;
}

/** Where one project is saved. If another tab has changed or removed it there, this one moves to a copy. */
export class Slot {
  id = newId();
  /** The entry as this tab last read or wrote it. */
  #seen: string | null = null;
  /** The contents that are in IndexedDB, with their keys. */
  #keys = new Map<Content, string>();
  #storing?: Promise<void>;

  static async open(id: string): Promise<[Slot, Work]> {
    const slot = new Slot();
    slot.id = id;
    slot.#seen = localStorage.getItem(shelves.kept + id);
    if (slot.#seen === null) throw new Error("it was removed in another tab");
    const entry = JSON.parse(slot.#seen) as Entry;
    if (entry.version > version) throw new Error("it was saved by a newer version of dextab");
    entry.name ??= listSaved().find((summary) => summary.id === id)?.name;
    const read = (key: string, isText: boolean) => slot.#read(key, isText);
    const work = await restore(entry, read);
    for (const { removedAt, ...stored } of entry.removed ?? []) {
      if (!hasExpired(removedAt)) work.removed.push({ file: await restoreFile(stored, read), removedAt });
      else if ("data" in stored) slot.#keys.set(new Blob(), stored.data); // The next save finds the key unused.
    }
    return [slot, work];
  }

  get isSaved(): boolean {
    return this.#seen !== null;
  }

  /** Saves, under a name that no other project has if it is the first time. `onCopy` hears of a move to a copy. */
  async save(work: Work, onCopy: () => void) {
    // An entry names only contents that are stored, and the work may change while they are being stored.
    for (;;) {
      if (localStorage.getItem(shelves.kept + this.id) !== this.#seen) {
        this.#moveToCopy(work);
        onCopy();
      }
      const bulky = bulkyContents(work);
      const unstored = [...bulky].filter((content) => !this.#keys.has(content));
      if (unstored.length === 0) {
        this.#writeEntry(work, bulky);
        return this.#deleteAllBut(bulky);
      }
      this.#storing ??= this.#store(unstored).finally(() => (this.#storing = undefined));
      await this.#storing;
    }
  }

  #moveToCopy(work: Work) {
    this.id = newId();
    this.#seen = null;
    this.#keys = new Map();
    work.name = unusedName(`${work.name} (copy)`, savedNames());
  }

  async #read(key: string, isText: boolean): Promise<Content> {
    const bytes = await get<ArrayBuffer>(key, bulk());
    if (!bytes) throw new Error("the browser has removed one of its files");
    const content = (isText ? asText(bytes) : undefined) ?? new Blob([bytes]);
    this.#keys.set(content, key);
    return content;
  }

  async #store(contents: Content[]) {
    // These belong to the present id, which may change meanwhile.
    const keys = this.#keys;
    const keyed = contents.map((content) => ({ content, key: `${this.id}/${newId()}` }));
    const entries = keyed.map(async ({ content, key }): Promise<[string, ArrayBuffer]> => {
      return [key, (await bytesOf(content)).buffer];
    });
    await setMany(await Promise.all(entries), bulk());
    for (const { content, key } of keyed) keys.set(content, key);
  }

  #writeEntry(work: Work, bulky: Set<Content>) {
    const stored = ({ name, content }: WorkFile): StoredFile => {
      const isText = typeof content === "string";
      return isText && !bulky.has(content) ? { name, text: content } : { name, data: this.#keys.get(content)!, isText };
    };
    if (!this.isSaved) work.name = unusedName(work.name, savedNames());
    const json = JSON.stringify({
      version,
      savedAt: Date.now(),
      name: work.name,
      files: work.files.map(stored),
      removed: work.removed.map(({ file, removedAt }) => ({ ...stored(file), removedAt })),
      settings: work.settings,
    } satisfies Entry);
    localStorage.setItem(shelves.kept + this.id, json);
    this.#seen = json;
    askToKeepStorage();
  }

  async #deleteAllBut(used: Set<Content>) {
    const unused = new Map([...this.#keys].filter(([content]) => !used.has(content)));
    for (const content of unused.keys()) this.#keys.delete(content);
    if (unused.size > 0) await delMany([...unused.values()], bulk());
  }
}

function savedNames(): string[] {
  return listSaved().map(({ name }) => name);
}
