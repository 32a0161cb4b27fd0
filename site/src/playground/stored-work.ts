// Work as JSON, as saved work, links and zips hold it. It may come from anyone, so it is checked as it is read.
import { newWork, platforms, tiers, type Rule, type Settings, type Work, type WorkFile } from "./work.ts";

/** What `data` holds is up to the format. With `isText`, it stands for text in UTF-8. */
export type StoredFile = { name: string; text: string } | { name: string; data: string; isText?: boolean };

export interface StoredWork {
  name?: string;
  files: StoredFile[];
  /** Any but these four may be left out. */
  settings: Pick<Settings, "mainClass" | "args" | "tier" | "seed"> & Partial<Settings>;
}

/** Turns a file's `data` into its content. */
type ReadData = (data: string, isText: boolean) => WorkFile["content"] | Promise<WorkFile["content"]>;
type Fields = Record<string, unknown>;

export function checkedText(value: unknown): string {
  if (typeof value !== "string") throw new Error("it is damaged");
  return value;
}

function restoreRules(stored: unknown): Rule[] {
  if (!Array.isArray(stored)) throw new Error("it is damaged");
  return stored.map((rule: Fields | null) => ({
    method: checkedText(rule?.method),
    result: checkedText(rule?.result),
  }));
}

export function restoreSettings(stored: unknown): Settings {
  const { mainClass, args, seed, tier, assertions, enablePreview } = (stored ?? {}) as Fields;
  const { platform, properties = "", trace = "", replacements = [] } = (stored ?? {}) as Fields;
  return {
    mainClass: checkedText(mainClass),
    args: checkedText(args),
    seed: checkedText(seed),
    tier: tiers.find((known) => known === tier) ?? "auto",
    assertions: assertions === true,
    enablePreview: enablePreview === true,
    platform: platforms.find((known) => known === platform) ?? "",
    properties: checkedText(properties),
    trace: checkedText(trace),
    replacements: restoreRules(replacements),
  };
}

export async function restoreFile(stored: unknown, read: ReadData): Promise<WorkFile> {
  const { name, text, data, isText } = stored as Fields;
  const content = data === undefined ? checkedText(text) : await read(checkedText(data), isText === true);
  return { name: checkedText(name), content };
}

export async function restore(stored: unknown, read: ReadData): Promise<Work> {
  const { name = "", files, settings } = stored as Fields;
  if (!Array.isArray(files)) throw new Error("it is damaged");
  const restored = await Promise.all(files.map((file) => restoreFile(file, read)));
  return { ...newWork(restored, checkedText(name)), settings: restoreSettings(settings) };
}
