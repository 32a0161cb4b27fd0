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
  const mains = javaMains(content);
  return mains.length === 1 ? mains[0] : mains.find((main) => main.split(".").at(-1) === stemOf(name));
}

function smaliMain(source: string): string | undefined {
  const hasMain = /^[ \t]*\.method\s(?=.*\bpublic\s)(?=.*\bstatic\s).*\smain\(\[Ljava\/lang\/String;\)V/m.test(source);
  return hasMain ? /^[ \t]*\.class\s(?:.*\s)?L(\S+);/m.exec(source)?.[1]?.replaceAll("/", ".") : undefined;
}

/** The binary names of the classes that declare `public static void main(String[])`. */
function javaMains(source: string): string[] {
  const textOf = (node: SyntaxNode | null | undefined) => (node ? source.slice(node.from, node.to) : "");

  function isMain(method: SyntaxNode): boolean {
    const modifiers = method.getChild("Modifiers");
    const isPublic = method.parent?.name === "InterfaceBody" || Boolean(modifiers?.getChild("public"));
    const parameters = textOf(method.getChild("FormalParameters"));
    const takesStrings = /^[^,]*\bString\b[^,]*(\[\s*\]|\.\.\.)[^,]*$/.test(parameters);
    const isStatic = Boolean(modifiers?.getChild("static"));
    return textOf(method.getChild("Definition")) === "main" && isPublic && isStatic && takesStrings;
  }

  /** Looks through the members of a class, or through the classes of a file. */
  function search(body: SyntaxNode, owner: string, prefix: string): string[] {
    const mains = owner && body.getChildren("MethodDeclaration").some(isMain) ? [owner] : [];
    for (let member = body.firstChild; member; member = member.nextSibling) {
      if (!/^(Class|Interface|Enum|Record)Declaration$/.test(member.name) || !member.lastChild) continue;
      const name = prefix + textOf(member.getChild("Definition"));
      const members = member.lastChild.getChild("EnumBodyDeclarations") ?? member.lastChild;
      mains.push(...search(members, name, `${name}$`));
    }
    return mains;
  }

  const file = javaLanguage.parser.parse(source).topNode;
  const declaration = file.getChild("PackageDeclaration");
  const packageName = textOf(declaration?.getChild("ScopedIdentifier") ?? declaration?.getChild("Identifier"));
  return search(file, "", packageName && `${packageName.replace(/\s/g, "")}.`);
}
