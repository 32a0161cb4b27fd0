// Tells what a compiler or an IDE made of a folder's source. It may be out of date, and Run compiles anew.
import { baseName, folderOf, isSourceName } from "../ui/file-kinds.ts";

/** Where IntelliJ, Eclipse, VS Code, Maven, Gradle, NetBeans and apktool put their output. */
const outputFolderNames = ["out", "bin", "build", "target", "dist"];

/** The outermost folder on a path that is named as output, unless it is a package under src. */
function outputFolderOf(path: string): string | undefined {
  const folders = path.split("/").slice(0, -1);
  const at = folders.findIndex((name) => name === "src" || outputFolderNames.includes(name));
  if (at < 0 || folders[at] === "src") return undefined;
  return `${folders.slice(0, at + 1).join("/")}/`;
}

/**
 * Maps each path that is output to what a person would call it: its folder, or the file itself.
 * A folder's name alone proves nothing, since `out` may hold expected answers and `build` may be
 * a package. It must also hold compiled code, have no source at its top, and lie beside source.
 */
export function findBuildOutput(paths: string[]): Map<string, string> {
  const sources = new Set(paths.filter(isSourceName));
  const sourceFolders = new Set([...sources].map(folderOf));
  const hasSourceOf = (path: string) => {
    const className = /^([^$]+).*\.class$/.exec(baseName(path))?.[1];
    return className !== undefined && sources.has(`${folderOf(path)}${className}.java`);
  };
  const output = new Map(paths.filter(hasSourceOf).map((path) => [path, path]));

  const compiled = paths.filter((path) => /\.(class|dex|jar|apk)$/i.test(path) && !output.has(path));
  const folders = new Set(compiled.flatMap((path) => outputFolderOf(path) ?? []));
  for (const folder of sourceFolders) folders.delete(folder);
  const isOutput = (path: string) => folders.has(outputFolderOf(path) ?? "");
  if ([...sources].every(isOutput)) return output;
  for (const path of paths.filter(isOutput)) output.set(path, outputFolderOf(path) ?? path);
  return output;
}
