import type { Place } from "../api/types.ts";

/** The name of a method or a field that is given in smali's form. It is empty for a class. */
export const memberName = (member: string) => /->([^(:]*)/.exec(member)?.[1] ?? "";

/** The class of a member in smali's form, as Java writes it. */
export const className = (member: string) => member.slice(1, member.indexOf(";")).replaceAll("/", ".");

/** Writes a place as a stack trace does. */
export function describePlace({ in: member, file, line }: Place): string {
  const name = [className(member), memberName(member)].filter(Boolean).join(".");
  return file && line ? `${name}(${file}:${line})` : name;
}
