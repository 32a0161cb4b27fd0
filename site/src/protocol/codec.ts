// Turns the messages of calls into bytes and back, as internal/protocol/call.go does.
import { forms, type HostCalls } from "./calls.ts";

export type Bytes = Uint8Array<ArrayBuffer>;
export type CallName = keyof HostCalls;
export type Question<Name extends CallName> = HostCalls[Name]["question"];
export type Answer<Name extends CallName> = HostCalls[Name]["answer"];

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function toJson(value: unknown): Bytes {
  return encoder.encode(JSON.stringify(value));
}

export function fromJson<T>(data: Bytes): T {
  return JSON.parse(decoder.decode(data)) as T;
}

export function concat(...parts: Uint8Array[]): Bytes {
  const whole = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export function decodeQuestion<Name extends CallName>(name: Name, data: Bytes): Question<Name> {
  return decode(forms[name].question, data) as Question<Name>;
}

export function encodeAnswer<Name extends CallName>(name: Name, answer: Answer<Name>): Bytes {
  return encode(forms[name].answer, answer);
}

/** A carrier is JSON, a NUL, and then the bytes of its `data`. */
type Form = "none" | "bytes" | "text" | "json" | "carrier";

function decode(form: Form, data: Bytes): unknown {
  switch (form) {
    case "none":
      return undefined;
    case "bytes":
      return data;
    case "text":
      return decoder.decode(data);
    case "json":
      return fromJson(data);
    case "carrier": {
      const end = data.indexOf(0);
      return { ...fromJson<object>(data.subarray(0, end)), data: data.slice(end + 1) };
    }
  }
}

function encode(form: Form, message: unknown): Bytes {
  switch (form) {
    case "none":
      return new Uint8Array();
    case "bytes":
      return message as Bytes;
    case "text":
      return encoder.encode(message as string);
    case "json":
      return toJson(message);
    case "carrier": {
      const { data, ...header } = message as { data: Bytes };
      return concat(toJson(header), Uint8Array.of(0), data);
    }
  }
}
