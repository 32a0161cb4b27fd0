// The values of calls, in the JSON that Arguments.java reads and Results.java writes.
import { DextabError } from "./errors.ts";
import type { Bytes } from "./protocol.ts";
import type { JavaArgument, JavaObject, JavaValue } from "./types.ts";

export type Encoded = null | boolean | number | string | Encoded[] | Tagged;

interface Tagged {
  primitive?: string;
  text?: string;
  bytes?: string;
  map?: Record<string, Encoded>;
  ref?: number;
  class?: string;
  items?: Encoded[];
  /** Keys and values in turn. */
  entries?: Encoded[];
}

export function fromBase64(text: string): Bytes {
  return Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
}

class Reference implements JavaObject {
  readonly class: string;
  readonly text: string;

  constructor(tagged: Tagged) {
    this.class = tagged.class ?? "";
    this.text = tagged.text ?? "";
  }

  toString() {
    return this.text;
  }
}

/** Makes the copy of a collection pass for an object too. What is added does not show in its contents. */
function asObject(contents: object, { class: name, text }: Tagged): JavaObject {
  const added = { class: { value: name }, text: { value: text }, toString: { value: () => text } };
  return Object.defineProperties(contents, added) as JavaObject;
}

/** The objects of all sessions. */
const javaObjects = new WeakSet<object>();

/** Converts for one session, whose objects mean nothing to any other. */
export class Values {
  readonly #numbers = new WeakMap<object, number | undefined>();

  encode(value: JavaArgument | void): Encoded {
    if (value === undefined || value === null) return null;
    if (typeof value === "bigint") return { primitive: "J", text: String(value) };
    if (typeof value === "number" && Object.is(value, -0)) return { primitive: "D", text: "-0" };
    if (typeof value === "number" && !Number.isFinite(value)) return { primitive: "D", text: String(value) };
    if (typeof value !== "object") return value;
    if (value instanceof Uint8Array)
      return { bytes: btoa(Array.from(value, (byte) => String.fromCharCode(byte)).join("")) };
    if (javaObjects.has(value)) {
      if (!this.#numbers.has(value)) throw new DextabError("input", "the object belongs to another session");
      return { ref: this.#numbers.get(value) };
    }
    if (Symbol.iterator in value) return Array.from(value as Iterable<JavaArgument>, (item) => this.encode(item));
    return {
      map: Object.fromEntries(
        Object.entries(value as Record<string, JavaArgument>).map(([key, item]) => [key, this.encode(item)]),
      ),
    };
  }

  decode(value: Encoded): JavaValue {
    if (value === null || typeof value !== "object") return value;
    if (Array.isArray(value)) return value.map((item) => this.decode(item));
    if (value.bytes !== undefined) return fromBase64(value.bytes);
    if (value.primitive === "J") return BigInt(value.text ?? 0);
    if (value.primitive === "C") return String.fromCharCode(Number(value.text));
    if (value.primitive) return Number(value.text);
    const object = this.#objectOf(value);
    javaObjects.add(object);
    this.#numbers.set(object, value.ref);
    return object;
  }

  #objectOf(tagged: Tagged): JavaObject {
    const { items, entries } = tagged;
    if (items) return asObject(this.decode(items) as JavaValue[], tagged);
    if (!entries) return new Reference(tagged);
    const decoded = this.decode(entries) as JavaValue[];
    const map = new Map<unknown, unknown>();
    for (let i = 0; i < decoded.length; i += 2) map.set(decoded[i], decoded[i + 1]);
    return asObject(map, tagged);
  }
}
