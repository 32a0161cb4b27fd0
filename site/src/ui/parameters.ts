/** How arguments are written: as `dextab call` takes them. */
export const argumentForms =
  'Write an array or a list as [1, 2], a map as {"a": 1}, ' +
  "an object as the array of its constructor's arguments, or null.";

export const textForms =
  'Text is taken as it is, unless it is null or in double quotes: "null" and "one\\ntwo" are read as in Java.';

/** Reads what was typed for an argument. All but null stays text, which the runtime reads by the parameter's type. */
export function readArgument(typed: string): string | null {
  if (typed === "null") return null;
  if (!/^".*"$/s.test(typed)) return typed;
  try {
    return JSON.parse(typed) as string;
  } catch {
    return typed; // It only begins and ends with a quote, as a line of CSV may.
  }
}

/** Writes an argument on one line, so that `readArgument` gives it back. */
export function writtenArgument(argument: string | null): string {
  if (argument === null) return "null";
  const isPlain = argument !== "" && readArgument(argument) === argument && !/\p{C}/u.test(argument);
  return isPlain ? argument : JSON.stringify(argument);
}

/** An example of a value of a type, which is named without its package. Each index gives another. */
export function sampleOf(type: string, index = 0): string {
  if (type.endsWith("[]") || /^(List|ArrayList|Set|Collection|Iterable)$/.test(type)) {
    const element = type.endsWith("[]") ? type.slice(0, -2) : "int";
    const isText = /^(char|Character|String|CharSequence|Object)$/.test(element);
    const members = [0, 1, 2].map((i) => sampleOf(element, i));
    return `[${members.map((member) => (isText ? JSON.stringify(member) : member)).join(", ")}]`;
  }
  if (/^(Map|HashMap|TreeMap)$/.test(type)) return '{"a": 1}';
  const samples: [RegExp, string[]][] = [
    [/^boolean$/i, ["true", "false"]],
    [/^(char|Character)$/, ["a", "b", "c"]],
    [/^(byte|short|int|Integer|long|float|double)$/i, ["7", "3", "5"]],
    [/^(String|CharSequence|Object)$/, ["dex", "art", "jvm"]],
  ];
  const values = samples.find(([pattern]) => pattern.test(type))?.[1] ?? ["[]"];
  return values[index % values.length] ?? "";
}
