// The names that a person may give a file, and the text with which it starts.
import { baseName, folderOf, isCompiledName, isSourceName, stemOf } from "../ui/file-kinds.ts";
import type { WorkFile } from "./work.ts";

const keywords = new Set(
  `_ abstract assert boolean break byte case catch char class const continue default do double else enum extends false
  final finally float for goto if implements import instanceof int interface long native new null package private
  protected public return short static strictfp super switch synchronized this throw throws transient true try void
  volatile while`.split(/\s+/),
);
const notForClasses = ["permits", "record", "sealed", "var", "yield"];

function isIdentifier(word: string): boolean {
  return /^[\p{ID_Start}_$][\p{ID_Continue}$]*$/u.test(word) && !keywords.has(word);
}

/** Says what is wrong with the name of a text file among `others`, if anything is. */
export function objectionTo(name: string, others: WorkFile[]): string | undefined {
  const character = /[\\:*?"<>|\p{Cc}]/u.exec(name)?.[0];
  if (character) return `A name cannot hold ${character}. Write a folder as in shapes/Circle.java.`;
  if (name.split("/").some((part) => /^$|^[.\s]|[.\s]$/.test(part))) {
    return "Write a name such as Helper.java, shapes/Circle.java or scores.txt.";
  }
  // Most computers to which the project may be downloaded ignore case.
  const path = `${name.toLowerCase()}/`;
  const clash = others.find((other) => {
    const otherPath = `${other.name.toLowerCase()}/`;
    return path.startsWith(otherPath) || otherPath.startsWith(path);
  });
  if (clash) return `There is already a ${clash.name}.`;
  if (isCompiledName(name)) return "That ending is for compiled code. To add such a file, drop it on the page.";
  if (/^\p{Lu}\p{Ll}[^.]*$/u.test(baseName(name))) return `Add an ending, as in ${name}.java or ${name}.txt.`;
  return isSourceName(name) ? objectionToClass(name, others) : undefined;
}

function objectionToClass(name: string, others: WorkFile[]): string | undefined {
  if (!/\.(java|smali)$/.test(name)) return "Write the ending in lower case.";
  const isJava = name.endsWith(".java");
  const fits = (word: string) => (isJava ? isIdentifier(word) : /^[\p{ID_Continue}$-]+$/u.test(word));
  const rule = "Use letters, digits and _, start with a letter, and avoid Java's keywords.";
  const className = stemOf(name);
  if (!fits(className) || (isJava && notForClasses.includes(className))) {
    return `"${className}" cannot be the name of a class. ${rule}`;
  }
  const misfit = packageFor(name, others).find((word) => !fits(word));
  return misfit === undefined ? undefined : `"${misfit}" cannot be the name of a package. ${rule}`;
}

function declaredPackage({ name, content }: WorkFile): string[] {
  const pattern = /\.java$/i.test(name) ? /^\s*package\s+([^\s;]+)/m : /^\s*\.class\s.*?\bL(\S+)\/[^/\s]+;/m;
  return (typeof content === "string" && pattern.exec(content)?.[1]?.split(/[./]/)) || [];
}

/**
 * The folders of a new file are its package, less those such as src/ that the nearest source shows to be
 * none: beside src/app/Main.java in package app, src/app/shapes/Circle.java is in package app.shapes.
 */
function packageFor(name: string, others: WorkFile[]): string[] {
  const above = others.filter((other) => isSourceName(other.name) && name.startsWith(folderOf(other.name)));
  const [nearest] = above.sort((a, b) => folderOf(b.name).length - folderOf(a.name).length);
  const below = name.slice(folderOf(nearest?.name ?? "").length).split("/");
  return [...(nearest ? declaredPackage(nearest) : []), ...below.slice(0, -1)];
}

/** The text of a new file. */
export function skeleton(name: string, others: WorkFile[]): string {
  if (!isSourceName(name)) return "";
  const parts = packageFor(name, others);
  const className = stemOf(name);
  if (name.endsWith(".smali")) return `.class public L${[...parts, className].join("/")};\n.super Ljava/lang/Object;\n`;
  return `${parts.length > 0 ? `package ${parts.join(".")};\n\n` : ""}public class ${className} {\n}\n`;
}
