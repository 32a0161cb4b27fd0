const primitives: Record<string, string> = { V: "void", Z: "boolean", B: "byte", C: "char", S: "short", I: "int", J: "long", F: "float", D: "double" };

/** A method's parts as source writes them, without packages. */
export interface Signature {
  owner: string;
  name: string;
  parameters: string[];
  result: string;
}

function typesIn(descriptors: string): string[] {
  return [...descriptors.matchAll(/(\[*)(?:L(?:[^;]*\/)?([^;]*);|(.))/g)].map(([, dimensions = "", name, letter = ""]) => (name ?? primitives[letter] ?? letter) + "[]".repeat(dimensions.length));
}

/** Reads a method in smali's form, such as `Lp/C;->m(I)V`. */
export function signatureOf(method: string): Signature {
  const [, owner = "", name = "", parameters = "", result = ""] = /^(.*?;)->(.*)\((.*)\)(.*)$/s.exec(method) ?? [];
  return { owner: typesIn(owner).join(), name, parameters: typesIn(parameters), result: typesIn(result).join() };
}
