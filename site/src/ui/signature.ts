const primitives: Record<string, string> = {
  V: "void",
  Z: "boolean",
  B: "byte",
  C: "char",
  S: "short",
  I: "int",
  J: "long",
  F: "float",
  D: "double",
};

/** A method's parts as source writes them, without packages. */
export interface Signature {
  owner: string;
  name: string;
  parameters: string[];
  result: string;
}

function typesIn(descriptors: string): string[] {
  return [...descriptors.matchAll(/(\[*)(?:L(?:[^;]*\/)?([^;]*);|(.))/g)].map(
    ([, dimensions = "", name, letter = ""]) => (name ?? primitives[letter] ?? letter) + "[]".repeat(dimensions.length),
  );
}

/** Reads a method in smali's form, such as `Lp/C;->m(I)V`. */
export function signatureOf(method: string): Signature {
  const [, owner = "", name = "", parameters = "", result = ""] = /^(.*?;)->(.*)\((.*)\)(.*)$/s.exec(method) ?? [];
  return { owner: typesIn(owner).join(), name, parameters: typesIn(parameters), result: typesIn(result).join() };
}

/** Reads the type of a field in smali's form, such as `Lp/C;->f:I`. */
export function fieldTypeOf(field: string): string {
  return typesIn(field.slice(field.lastIndexOf(":") + 1)).join();
}

/**
 * Rewrites an instruction of dex or of the JVM to name classes and members as source does, so that it fits a
 * narrow listing.
 */
export function briefly(instruction: string): string {
  if (instruction.includes('"')) return instruction;
  const member = (owner: string, name: string, parameters?: string) =>
    owner + name + (parameters === undefined ? "" : `(${typesIn(parameters).join(", ")})`);
  return instruction
    .replace(/(?<= )(\S+?)->([^(:]+)(?:\((\S*?)\)\S+|:\S+)/, (_, owner: string, name: string, parameters?: string) =>
      member(`${typesIn(owner).join()}.`, name, parameters),
    )
    .replace(
      /(?<= )(?:\S*?([^.\s]+\.))?([^.:\s]+):(?:\((\S*?)\)\S+|\S+)$/,
      (_, owner: string | undefined, name: string, parameters?: string) => member(owner ?? "", name, parameters),
    )
    .replace(/(?<= )(?:\[*L[^;\s]+;|\[+[A-Z])$/, (type) => typesIn(type).join())
    .replace(/(?<= )(?:[a-z]\w*\.)+(?=[A-Z]\S*$)/, "");
}
