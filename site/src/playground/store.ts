// Saved work. Each project is one localStorage entry, written at once so that closing the tab loses
// nothing. What is too bulky for that is in IndexedDB, under keys that start with the project's id.
import { createStore, delMany, keys, type UseStore } from "idb-keyval";
import { clearData } from "../api/runtime.ts";
import { storedUnder } from "../ui/storage.ts";
import type { StoredFile, StoredWork } from "./stored-work.ts";
import { nameAfter } from "./work.ts";

/** The prefixes of entries. They are equally long, so that an entry can change shelves when storage is full. */
export const shelves = { kept: "dextab.work.", removed: "dextab.gone." };
const currentKey = "dextab.current";
export const version = 1;
/** How long a removed file or project can be restored. */
export const daysKept = 30;

export interface Entry extends StoredWork {
  version: number;
  /** For a removed project, when it was removed. */
  savedAt: number;
  removed?: (StoredFile & { removedAt: number })[];
}

export interface Summary {
  id: string;
  name: string;
  savedAt: number;
  fileNames: string[];
}

let bulkStore: UseStore | undefined;
export const bulk = () => (bulkStore ??= createStore("dextab", "files"));

/** The name under which a project's app keeps its data. */
export const dataOf = (id: string) => `dextab.project.${id}`;

export function hasExpired(removedAt: number): boolean {
  return Date.now() - removedAt > daysKept * 24 * 60 * 60 * 1000;
}

/** Numbers a name if it is taken: "Week 5", "Week 5 (2)", "Week 5 (3)". */
export function unusedName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let n = 2; taken.includes(name); n++) name = `${wanted} (${n})`;
  return name;
}

function isEntry(stored: unknown): stored is Entry {
  const { files, name = "" } = (stored ?? {}) as Partial<Entry>;
  return typeof name === "string" && Array.isArray(files) && files.every((file) => typeof file?.name === "string");
}

/** Lists projects, newest first. One that was saved without a name is named after its first file. */
export function listSaved(shelf = shelves.kept): Summary[] {
  const entries = [...storedUnder(shelf)].filter((pair): pair is [string, Entry] => isEntry(pair[1]));
  entries.sort(([, a], [, b]) => a.savedAt - b.savedAt);
  const taken = entries.flatMap(([, { name }]) => name ?? []);
  const summaries = entries.map(([id, { name, savedAt, files }]) => {
    name ??= unusedName(nameAfter(files), taken);
    taken.push(name);
    return { id, name, savedAt, fileNames: files.map((file) => file.name) };
  });
  return summaries.reverse();
}

/** The project that this tab had open before a reload, else the newest. */
export function lastSaved(): string | undefined {
  const saved = listSaved();
  return (saved.find(({ id }) => id === sessionStorage.getItem(currentKey)) ?? saved[0])?.id;
}

export function rememberAsOpen(id: string) {
  try {
    sessionStorage.setItem(currentKey, id);
  } catch {
    // A reload then opens the newest.
  }
}

function move(id: string, from: string, to: string) {
  const json = localStorage.getItem(from + id);
  if (json === null) return;
  const moved = JSON.stringify({ ...(JSON.parse(json) as Entry), savedAt: Date.now() });
  localStorage.removeItem(from + id);
  try {
    localStorage.setItem(to + id, moved);
  } catch (error) {
    localStorage.setItem(from + id, json);
    throw error;
  }
}

export function removeSaved(id: string) {
  move(id, shelves.kept, shelves.removed);
}

export function restoreSaved(id: string) {
  move(id, shelves.removed, shelves.kept);
}

/** Deletes a removed project for good, with its app's data. */
export async function eraseRemoved(id: string) {
  // Another tab may have restored it.
  if (localStorage.getItem(shelves.removed + id) === null) return;
  localStorage.removeItem(shelves.removed + id);
  const own = (await keys<string>(bulk())).filter((key) => key.startsWith(`${id}/`));
  await delMany(own, bulk());
  await clearData(dataOf(id));
}

export async function eraseExpired() {
  for (const { id, savedAt } of listSaved(shelves.removed)) {
    if (hasExpired(savedAt)) await eraseRemoved(id);
  }
}
