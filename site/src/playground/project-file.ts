// The one file of dextab's own in a project's zip. It holds what the other files cannot say.
import { messageOf } from "../api/errors.ts";
import { checkedText, restoreSettings } from "./stored-work.ts";
import type { Settings, Work, WorkFile } from "./work.ts";

export const projectFileName = ".dextab.json";
const version = 1;

export interface Description {
  name: string;
  /** The names of the files, in class path order. */
  files: string[];
  settings: Settings;
}

export function describeProject({ name, files, settings }: Work): WorkFile {
  const description: Description = { name, files: files.map((file) => file.name), settings };
  return { name: projectFileName, content: `${JSON.stringify({ version, ...description }, null, 2)}\n` };
}

export function readDescription(json: string): Description {
  try {
    const stored = JSON.parse(json) as Description & { version: number };
    if (stored.version > version) throw new Error("it was saved by a newer version of dextab");
    return {
      name: checkedText(stored.name),
      files: stored.files.map(checkedText),
      settings: restoreSettings(stored.settings),
    };
  } catch (cause) {
    throw new Error(`${projectFileName}: ${messageOf(cause)}`, { cause });
  }
}
