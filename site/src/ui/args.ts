/** Splits a line into arguments at spaces. Single or double quotes keep spaces in one. */
export function splitArgs(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
