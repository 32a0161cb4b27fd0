/** How arguments are written: as `dextab call` takes them. */
export const argumentForms = "Write an array or a list as [1, 2], an object as the array of its constructor's arguments, or null.";

/** An example of a value of a type, which is named without its package. Each index gives another. */
export function sampleOf(type: string, index = 0): string {
  if (type.endsWith("[]") || /^(List|ArrayList|Set|Collection|Iterable)$/.test(type)) {
    const element = type.endsWith("[]") ? type.slice(0, -2) : "int";
    const isText = /^(char|Character|String|CharSequence|Object)$/.test(element);
    return `[${[0, 1, 2].map((i) => (isText ? JSON.stringify(sampleOf(element, i)) : sampleOf(element, i))).join(", ")}]`;
  }
  const samples: [RegExp, string[]][] = [
    [/^boolean$/i, ["true", "false"]],
    [/^(char|Character)$/, ["a", "b", "c"]],
    [/^(byte|short|int|Integer|long|float|double)$/i, ["7", "3", "5"]],
    [/^(String|CharSequence|Object)$/, ["dex", "art", "jvm"]],
  ];
  const values = samples.find(([pattern]) => pattern.test(type))?.[1] ?? ["[]"];
  return values[index % values.length] ?? "";
}
