// What the console knows about stack traces and about errors in source.

/** A trace shows this many frames before any is folded. */
const framesShown = 8;
/** Bounds the memory for a "trace" that never ends. */
const maxRemembered = 4096;

const frame = /^\s+at (?<method>[^\s(]+)\((?<place>(?<file>[^():]+):(?<line>\d+))\)/d;
const sourceError = /^(?<place>(?<file>[^:]+\.(?:java|smali)):(?<line>\d+))(?::\d+)?: /di;
const libraryMethod = /^(?:java|javax|jdk|sun|com\.sun)\./;

export function isFrame(text: string): boolean {
  return text.startsWith("\tat ");
}

/** Finds the frames of a deep recursion: those that the same trace has shown before. */
export class Repeats {
  readonly #seen = new Map<string, string>();
  #frames = 0;

  /** Takes each line in turn, and returns its text if it should be folded. Equal frames share one string. */
  take(cells: readonly string[]): string | undefined {
    const text = cells[0] === "\t" ? cells.join("") : "";
    if (!isFrame(text)) {
      if (this.#frames > 0) this.#seen.clear();
      this.#frames = 0;
      return undefined;
    }
    this.#frames++;
    const earlier = this.#seen.get(text);
    if (earlier === undefined && this.#seen.size < maxRemembered) this.#seen.set(text, text);
    return this.#frames > framesShown ? earlier : undefined;
  }
}

/** A `File.java:12` in a line of output. `start` and `end` are its offsets in that line. */
export interface Place {
  file: string;
  line: number;
  start: number;
  end: number;
}

export function mentionsPlace(text: string): boolean {
  return frame.test(text) || sourceError.test(text);
}

/** Returns the place that a frame or an error names, if it is in one of these files. */
export function placeIn(text: string, files: () => readonly string[]): Place | undefined {
  const match = frame.exec(text) ?? sourceError.exec(text);
  const range = match?.indices?.groups?.place;
  if (!match?.groups || !range) return undefined;
  const { method, file: name = "", line } = match.groups;
  const file = method ? fileOfFrame(method, name, files()) : files().find((other) => other === name);
  return file === undefined ? undefined : { file, line: Number(line), start: range[0], end: range[1] };
}

/** A frame gives a file's name without its folder, so the method's package tells namesakes apart. */
function fileOfFrame(method: string, name: string, files: readonly string[]): string | undefined {
  if (libraryMethod.test(method)) return undefined;
  const path = [...method.split(".").slice(0, -2), name].join("/");
  if (files.includes(path)) return path;
  for (const ending of [path, name]) {
    const found = files.filter((file) => `/${file}`.endsWith(`/${ending}`));
    if (found.length === 1) return found[0];
  }
  return undefined;
}
