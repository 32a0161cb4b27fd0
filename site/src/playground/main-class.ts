// Finds the class with a `main` in one source file, so that Run can take the open file's.
import { javaLanguage } from "@codemirror/lang-java";
import { stemOf } from "../ui/file-kinds.ts";
import type { WorkFile } from "./work.ts";

type SyntaxNode = ReturnType<typeof javaLanguage.parser.parse>["topNode"];

/** Of several in one file, it is the one that the file is named after. */
export function mainClassIn({ name, content }: WorkFile): string | undefined {
  if (typeof content !== "string" || !content.includes("main")) return undefined;
  if (/\.smali$/i.test(name)) return smaliMain(content);
  if (!/\.java$/i.test(name)) return undefined;
  const mains = javaMains(content, stemOf(name));
  return mains.length === 1 ? mains[0] : mains.find((main) => main.split(".").at(-1) === stemOf(name));
}

function smaliMain(source: string): string | undefined {
  const hasMain = /^[ \t]*\.method\s(?!.*\bprivate\s)(?:.*\s)?main\((?:\[Ljava\/lang\/String;)?\)V/m.test(source);
  return hasMain ? /^[ \t]*\.class\s(?:.*\s)?L(\S+);/m.exec(source)?.[1]?.replaceAll("/", ".") : undefined;
}

/** Parts a file into the name of its package, and what follows its imports. */
function splitHeader(source: string): { packageName: string; rest: string } {
  const file = javaLanguage.parser.parse(source).topNode;
  const declaration = file.getChild("PackageDeclaration");
  const name = declaration?.getChild("ScopedIdentifier") ?? declaration?.getChild("Identifier");
  const last = file.getChildren("ImportDeclaration").at(-1) ?? declaration;
  return { packageName: name ? source.slice(name.from, name.to).replace(/\s/g, "") : "", rest: source.slice(last?.to) };
}

/**
 * The binary names of the classes that declare a main method. If some have the classic
 * `public static void main(String[])`, only those count.
 */
function javaMains(file: string, stem: string): string[] {
  // The grammar knows no methods outside a class, so the file is parsed as the body of one.
  const { packageName, rest } = splitHeader(file);
  const source = `class File {${rest}\n}`;
  const top = javaLanguage.parser.parse(source).topNode.firstChild?.getChild("ClassBody");
  if (!top) return [];
  const textOf = (node: SyntaxNode | null | undefined) => (node ? source.slice(node.from, node.to) : "");
  const has = (method: SyntaxNode, modifier: string) => Boolean(method.getChild("Modifiers")?.getChild(modifier));
  const takesStrings = (method: SyntaxNode) =>
    /^[^,]*\bString\b[^,]*(\[\s*\]|\.\.\.)[^,]*$/.test(textOf(method.getChild("FormalParameters")));

  function isMain(method: SyntaxNode): boolean {
    const fits = takesStrings(method) || /^\(\s*\)$/.test(textOf(method.getChild("FormalParameters")));
    const isVoid = Boolean(method.getChild("void"));
    return textOf(method.getChild("Definition")) === "main" && fits && isVoid && !has(method, "private");
  }

  function isClassic(method: SyntaxNode): boolean {
    const isPublic = method.parent?.name === "InterfaceBody" || has(method, "public");
    return isMain(method) && isPublic && has(method, "static") && takesStrings(method);
  }

  /** Looks through the members of a class, or through the classes of a file. */
  function search(body: SyntaxNode, owner: string, prefix: string, counts: typeof isMain): string[] {
    const mains = body.getChildren("MethodDeclaration").some(counts) ? [owner] : [];
    for (let member = body.firstChild; member; member = member.nextSibling) {
      if (!/^(Class|Interface|Enum|Record)Declaration$/.test(member.name) || !member.lastChild) continue;
      const name = prefix + textOf(member.getChild("Definition"));
      const members = member.lastChild.getChild("EnumBodyDeclarations") ?? member.lastChild;
      // An abstract class's main is for a subclass to inherit.
      const test = has(member, "abstract") ? isClassic : counts;
      mains.push(...search(members, name, `${name}$`, test));
    }
    return mains;
  }

  // A compact source file is a class, named after the file.
  if (top.getChildren("MethodDeclaration").some(isMain)) return [stem];
  const prefix = packageName && `${packageName}.`;
  const classic = search(top, "", prefix, isClassic);
  return classic.length > 0 ? classic : search(top, "", prefix, isMain);
}
