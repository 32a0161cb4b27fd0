// Saved work. Each piece is one localStorage entry, written at once so that closing the tab loses
// nothing; its binary files are in IndexedDB, under keys that start with its id.
import { createStore, delMany, get, keys, set, type UseStore } from "idb-keyval";
import { restore, type StoredWork, type Work } from "./work.ts";

const prefix = "dextab.work.";
const currentKey = "dextab.current";
const version = 1;

interface Entry extends StoredWork {
  version: number;
  savedAt: number;
}

export interface Summary {
  id: string;
  savedAt: number;
  names: string[];
}

let blobStore: UseStore | undefined;
const blobs = () => (blobStore ??= createStore("dextab", "files"));
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Lists saved work, newest first. */
export function listSaved(): Summary[] {
  const summaries: Summary[] = [];
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
    try {
      const { savedAt, files } = JSON.parse(localStorage.getItem(key) ?? "") as Entry;
      summaries.push({ id: key.slice(prefix.length), savedAt, names: files.map((file) => file.name) });
    } catch {
      // An entry that cannot be read is left as it is, and hides no other.
    }
  }
  return summaries.sort((a, b) => b.savedAt - a.savedAt);
}

/** The work that this tab had open before a reload, else the newest. */
export function lastSaved(): string | undefined {
  const saved = listSaved();
  return (saved.find(({ id }) => id === sessionStorage.getItem(currentKey)) ?? saved[0])?.id;
}

export async function deleteSaved(id: string) {
  localStorage.removeItem(prefix + id);
  const all = await keys<string>(blobs());
  await delMany(all.filter((key) => key.startsWith(`${id}/`)), blobs());
}

/** Where one piece of work is saved. If another tab has saved there since, this one moves aside. */
export class Slot {
  id = newId();
  #seen: string | null = null;
  #blobKeys = new Map<Blob, string>();

  static async open(id: string): Promise<[Slot, Work]> {
    const slot = new Slot();
    slot.id = id;
    slot.#seen = localStorage.getItem(prefix + id);
    const entry = JSON.parse(slot.#seen ?? "{}") as Entry;
    if (entry.version > version) throw new Error("it was saved by a newer version of dextab");
    const work = await restore(entry, async (key) => {
      const bytes = await get<ArrayBuffer>(key, blobs());
      if (!bytes) throw new Error("the browser has removed one of its files");
      const blob = new Blob([bytes]);
      slot.#blobKeys.set(blob, key);
      return blob;
    });
    sessionStorage.setItem(currentKey, id);
    return [slot, work];
  }

  async save(work: Work) {
    if (localStorage.getItem(prefix + this.id) !== this.#seen) {
      this.id = newId();
      this.#seen = null;
      this.#blobKeys.clear();
    }
    // An entry names only files that are stored. Most saves have none to wait for.
    const unstored = work.files.map((file) => file.content).find((content) => typeof content !== "string" && !this.#blobKeys.has(content));
    if (unstored instanceof Blob) {
      const key = `${this.id}/${newId()}`;
      await set(key, await unstored.arrayBuffer(), blobs());
      if (!this.#blobKeys.has(unstored)) this.#blobKeys.set(unstored, key);
      await this.save(work);
      return;
    }
    const files = work.files.map(({ name, content }) => (typeof content === "string" ? { name, text: content } : { name, data: this.#blobKeys.get(content) ?? "" }));
    const json = JSON.stringify({ version, savedAt: Date.now(), files, settings: work.settings } satisfies Entry);
    localStorage.setItem(prefix + this.id, json);
    sessionStorage.setItem(currentKey, this.id);
    this.#seen = json;
    const removed = [...this.#blobKeys].filter(([blob]) => !work.files.some((file) => file.content === blob));
    for (const [blob] of removed) this.#blobKeys.delete(blob);
    if (removed.length > 0) await delMany(removed.map(([, key]) => key), blobs());
  }
}
