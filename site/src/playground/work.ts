import type { Files, Tier } from "../api/types.ts";

export interface WorkFile {
  name: string;
  /** A string is source that can be edited. */
  content: string | Blob;
}

export interface Settings {
  mainClass: string;
  args: string;
  tier: Tier;
  seed: string;
}

/** Everything that a person makes in the playground. */
export interface Work {
  files: WorkFile[];
  settings: Settings;
}

export const tiers: Tier[] = ["auto", "interp", "jit"];
export const defaultSettings: Settings = { mainClass: "", args: "", tier: "auto", seed: "" };

export function isSourceName(name: string): boolean {
  return /\.(java|smali)$/i.test(name);
}

export async function toFiles(files: WorkFile[]): Promise<Files> {
  const entries = files.map(async ({ name, content }) => [name, typeof content === "string" ? content : await content.arrayBuffer()] as const);
  return Object.fromEntries(await Promise.all(entries));
}

/** Work as JSON. What `data` holds, for a file that is not source, is up to the format. */
export interface StoredWork {
  files: ({ name: string; text: string } | { name: string; data: string })[];
  settings: Settings;
}

/** Checks stored work, which may come from anyone's link, and turns it back into Work. */
export async function restore(stored: unknown, toBlob: (data: string) => Blob | Promise<Blob>): Promise<Work> {
  const { files, settings } = stored as { files: Record<string, unknown>[]; settings: Record<string, unknown> };
  const text = (value: unknown) => {
    if (typeof value !== "string") throw new Error("it is damaged");
    return value;
  };
  const restored = files.map(async (file) => ({ name: text(file.name), content: "data" in file ? await toBlob(text(file.data)) : text(file.text) }));
  return {
    files: await Promise.all(restored),
    settings: {
      mainClass: text(settings.mainClass),
      args: text(settings.args),
      seed: text(settings.seed),
      tier: tiers.find((tier) => tier === settings.tier) ?? "auto",
    },
  };
}
