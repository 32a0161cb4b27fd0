function withoutMargin(lines: string[]): string[] {
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const margin = indents.reduce((a, b) => Math.min(a, b), Infinity);
  return lines.map((line) => line.slice(margin));
}

/** Removes the indentation and blank edges that the page's layout gave an example. */
export function dedent(text: string): string {
  return withoutMargin(
    text
      .trimEnd()
      .replace(/^\s*\n/, "")
      .split("\n"),
  ).join("\n");
}

/** javac wants a public class in a file of its name, unless a `main` outside all classes makes it a nested one. */
export function javaFileName(source: string): string {
  const code = source.replace(/"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[^]*?\*\//g, " ");
  const tokens =
    /[{}]|\bvoid\s+main\b|\bpublic\s+(?:[\w-]+\s+)*?(?:class|@?interface|enum|record)\s+([\p{ID_Continue}$]+)/gu;
  let depth = 0;
  let firstPublic: string | undefined;
  for (const [token, name] of code.matchAll(tokens)) {
    if (token === "{" || token === "}") depth += token === "{" ? 1 : -1;
    else if (depth === 0 && name) firstPublic ??= name;
    else if (depth === 0) return "Main.java";
  }
  return `${firstPublic ?? "Main"}.java`;
}

/** Texts by file name. The example's own source, whose name follows its class, has the empty name. */
export type Texts = Record<string, string>;

/** What the page has written inside an example: its source, and a file for each child with `data-file`. */
export function starterOf(host: Element): Texts {
  const starter: Texts = { "": "" };
  let source = "";
  for (const node of host.childNodes) {
    const file = node instanceof HTMLElement ? node.dataset.file : undefined;
    const text = node instanceof Comment ? "" : (node.textContent ?? "");
    if (file) starter[file] = text.trim() && `${dedent(text)}\n`;
    else source += text;
  }
  starter[""] = dedent(source);
  return starter;
}

/** The output that an `expected` attribute means, without the line breaks and indentation of the page's layout. */
export function withoutLayout(expected: string): string {
  const [first = "", ...rest] = expected.trimEnd().split("\n");
  if (rest.length === 0) return first;
  // Lines that are aligned under a first one, which follows the quote, are indented at least this far.
  const underFirst = 'expected="'.length;
  const isAligned = /^\S/.test(first) && rest.every((line) => line.slice(0, underFirst).trim() === "");
  return isAligned ? [first, ...withoutMargin(rest)].join("\n") : dedent(expected);
}

/** Output passes as `expected` is written, or without its layout. White space at the ends of lines does not count. */
export function isExpected(output: string, expected: string): boolean {
  const tidy = (text: string) =>
    text
      .split("\n")
      .map((line) => line.trimEnd())
      .join("\n")
      .trimEnd();
  return [expected, withoutLayout(expected)].map(tidy).includes(tidy(output));
}
