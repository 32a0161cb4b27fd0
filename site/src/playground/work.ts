import type { Files, Platform, Tier } from "../api/types.ts";
import { stemOf } from "../ui/file-kinds.ts";

export interface WorkFile {
  /** Its path in the program's working folder. */
  name: string;
  /** A string is source or data that can be edited. */
  content: string | Blob;
}

export interface RemovedFile {
  file: WorkFile;
  removedAt: number;
}

/** A method that is replaced, and its result as that was typed. */
export interface Rule {
  method: string;
  result: string;
}

export interface Settings {
  mainClass: string;
  args: string;
  tier: Tier;
  seed: string;
  assertions: boolean;
  enablePreview: boolean;
  /** Empty for the default. */
  platform: Platform | "";
  /** Words of the form name=value. */
  properties: string;
  /** Patterns, parted by spaces. */
  trace: string;
  replacements: Rule[];
}

/** The settings that are on or off. */
export type Switch = "assertions" | "enablePreview";

/** A project: everything that a person makes in the playground. */
export interface Work {
  name: string;
  files: WorkFile[];
  /** What can still be restored, oldest first. It is saved, but goes into no link or zip. */
  removed: RemovedFile[];
  settings: Settings;
}

export const tiers: Tier[] = ["auto", "interp", "jit"];
export const platforms: Settings["platform"][] = ["", "jvm", "android"];

/** A project that is given no name takes that of its first file. */
export function newWork(files: WorkFile[], name?: string): Work {
  return {
    name: name || nameAfter(files),
    files,
    removed: [],
    settings: {
      mainClass: "",
      args: "",
      tier: "auto",
      seed: "",
      assertions: false,
      enablePreview: false,
      platform: "",
      properties: "",
      trace: "",
      replacements: [],
    },
  };
}

export function nameAfter(files: { name: string }[]): string {
  return stemOf(files[0]?.name ?? "") || "Project";
}

export function removeFile(work: Work, file: WorkFile) {
  work.files = work.files.filter((other) => other !== file);
  work.removed = [...work.removed, { file, removedAt: Date.now() }];
}

/** Adds or restores files. One that had the same name counts as removed, and is returned. */
export function addFiles(work: Work, files: WorkFile[]): WorkFile[] {
  const names = new Set(files.map(({ name }) => name));
  const replaced = work.files.filter(({ name }) => names.has(name));
  work.removed = work.removed.filter(({ file }) => !files.includes(file));
  for (const file of replaced) removeFile(work, file);
  work.files = [...work.files, ...files];
  return replaced;
}

export async function toFiles(files: WorkFile[]): Promise<Files> {
  const entries = files.map(async ({ name, content }) => {
    return [name, typeof content === "string" ? content : await content.arrayBuffer()] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}
