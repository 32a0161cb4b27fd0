/** Removes the indentation and blank edges that the page's layout gave an example. */
export function dedent(text: string): string {
  const lines = text.trimEnd().replace(/^\s*\n/, "").split("\n");
  const indents = lines.filter((line) => line.trim()).map((line) => line.search(/\S/));
  const margin = indents.reduce((a, b) => Math.min(a, b), Infinity);
  return lines.map((line) => line.slice(margin)).join("\n");
}

/** javac wants a public class in a file of its name. */
export function javaFileName(source: string): string {
  const code = source.replace(/"""[^]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[^]*?\*\//g, " ");
  let depth = 0;
  for (const [token, name] of code.matchAll(/[{}]|\bpublic\s+(?:[\w-]+\s+)*?(?:class|@?interface|enum|record)\s+([\p{ID_Continue}$]+)/gu)) {
    if (name && depth === 0) return `${name}.java`;
    if (!name) depth += token === "{" ? 1 : -1;
  }
  return "Main.java";
}

/** Outputs are equal if they differ only in white space at the ends of lines and of the text. */
export function sameOutput(a: string, b: string): boolean {
  const tidy = (text: string) => text.split("\n").map((line) => line.trimEnd()).join("\n").trimEnd();
  return tidy(a) === tidy(b);
}
