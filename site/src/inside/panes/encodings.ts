import { h } from "../../ui/dom.ts";
import type { Field } from "../../protocol/inspector.ts";
import { count, hex, note, scroller } from "../widgets.ts";

/** A run of plain bytes is quoted up to this many. The hex view has them all. */
const maxQuoted = 24;

/** A byte in binary, with its first `framing` bits set off from those that carry the value. */
function bits(byte: number, framing: number): HTMLElement {
  const digits = byte.toString(2).padStart(8, "0");
  return h("span", { class: "bits" }, h("i", {}, digits.slice(0, framing)), digits.slice(framing));
}

const cell = (caption: string, ...content: Node[]) =>
  h("span", { class: "cell" }, h("small", {}, caption), h("span", {}, ...content));

function explained(words: string, cells: HTMLElement[]): HTMLElement[] {
  return [h("p", {}, words), scroller("Encoding", h("div", { class: "cells" }, h("span", {}, ...cells)))];
}

function leb128({ encoding }: Field, bytes: number[]): HTMLElement[] {
  const terms = bytes.map((byte, i) => (i === 0 ? `${byte & 0x7f}` : `${byte & 0x7f} × ${128 ** i}`));
  const sum = bytes.reduce((total, byte, i) => total + (byte & 0x7f) * 128 ** i, 0);
  const value = bytes.length > 1 ? `${terms.join(" + ")} = ${sum}` : `This is ${sum}`;
  let words = `LEB128: seven bits to a byte, the lowest first, and a top bit that says whether more follow. ${value}.`;
  if (encoding === "uleb128p1") words += " It is stored plus one, so that “none”, which is −1, takes one byte.";
  if (encoding === "sleb128" && (bytes.at(-1) ?? 0) & 0x40)
    words += ` Its highest bit is set, so it is negative: ${sum - 128 ** bytes.length}.`;
  return explained(
    words,
    bytes.map((byte) => cell(hex(byte, 2), bits(byte, 1))),
  );
}

function mutf8({ length: total }: Field, bytes: number[]): HTMLElement[] {
  const cells: HTMLElement[] = [];
  for (let at = 0; at < bytes.length;) {
    const first = bytes[at] ?? 0;
    const length = first < 0x80 ? 1 : first < 0xe0 ? 2 : 3;
    const group = bytes.slice(at, at + length);
    if (group.length < length) break;
    at += length;
    const unit = group
      .slice(1)
      .reduce((value, byte) => (value << 6) | (byte & 0x3f), length === 1 ? first : first & (0xff >> (length + 1)));
    const character = String.fromCharCode(unit);
    const name = first === 0 ? "end" : /[\p{C}\p{Z}]/u.test(character) ? `U+${hex(unit).toUpperCase()}` : character;
    cells.push(
      length === 1
        ? cell(name, h("span", {}, hex(first, 2)))
        : cell(name, ...group.map((byte, i) => bits(byte, i === 0 ? length + 1 : 2))),
    );
  }
  const words =
    "MUTF-8: one to three bytes for each UTF-16 unit. U+0000 takes two, so a zero byte only ever ends the string.";
  const cut = bytes.length < total ? [note(`Only the first ${count(bytes.length, "byte")} are shown.`)] : [];
  return [...explained(words, cells), ...cut];
}

/** Shows how a field's bytes come to its value. */
export function explain(field: Field, bytes: number[]): HTMLElement[] {
  if (field.encoding.includes("leb128")) return leb128(field, bytes);
  if (field.encoding === "mutf8") return mutf8(field, bytes);
  const plain = bytes.slice(0, maxQuoted).map((byte) => hex(byte, 2));
  if (field.length > maxQuoted) plain.push("…");
  if (field.encoding === "ubyte[]" || field.encoding === "ubyte") return [h("p", {}, h("code", {}, plain.join(" ")))];
  if (field.encoding === "ushort[]")
    return [h("p", {}, h("code", {}, plain.join(" ")), ": code units of 16 bits. The first byte is the opcode.")];
  return [
    h(
      "p",
      {},
      "Little-endian: ",
      h("code", {}, plain.join(" ")),
      " is ",
      h("code", {}, `0x${plain.toReversed().join("")}`),
      ".",
    ),
  ];
}
