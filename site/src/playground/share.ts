// A share link's fragment is "share=VERSION.PAYLOAD". In version 1 the payload is StoredWork as
// JSON, gzipped, in base64url; binary files are in base64url too.
import { formatSize } from "../ui/dom.ts";
import { restore, type StoredWork } from "./stored-work.ts";
import type { Work } from "./work.ts";

const prefix = "#share=";
const version = "1";
/** Browsers take longer URLs, but little else does. */
const maxLinkLength = 500_000;
const maxJsonBytes = 8_000_000;

function toBase64(bytes: ArrayBuffer): string {
  const binary = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Blob {
  return new Blob([Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0))]);
}

/** Mail and chat programs escape links, and break long ones over lines. */
function tidy(fragment: string): string {
  return fragment
    .replace(/%([0-7][\da-f])/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\s/g, "");
}

export function isShareFragment(fragment: string): boolean {
  return tidy(fragment).startsWith(prefix);
}

export async function toFragment({ name, files, settings }: Work): Promise<string> {
  const tooLarge = new Error(
    `These files are too large for a link, which holds ${formatSize(maxLinkLength)} compressed. ` +
      "Download zip, under Projects, takes any size.",
  );
  if (new Blob(files.map((file) => file.content)).size > maxJsonBytes) throw tooLarge;
  const encoded = files.map(async ({ name, content }) =>
    typeof content === "string" ? { name, text: content } : { name, data: toBase64(await content.arrayBuffer()) },
  );
  const stored: StoredWork = { name, files: await Promise.all(encoded), settings };
  const json = new Blob([JSON.stringify(stored)]);
  const payload = toBase64(await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer());
  if (payload.length > maxLinkLength || json.size > maxJsonBytes) throw tooLarge;
  return `${prefix}${version}.${payload}`;
}

export async function fromFragment(fragment: string): Promise<Work> {
  // What follows the payload is the punctuation of the sentence that the link was in.
  const [, linkVersion = "", payload = ""] = /^(\d+)\.([\w-]*)/.exec(tidy(fragment).slice(prefix.length)) ?? [];
  if (Number(linkVersion) > Number(version)) throw new Error("This link was made by a newer version of dextab.");
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > maxJsonBytes) throw new Error("too large");
      controller.enqueue(chunk);
    },
  });
  try {
    const json = fromBase64(payload).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
    return await restore(await new Response(json).json(), fromBase64);
  } catch (cause) {
    throw new Error("This link is damaged or was cut short.", { cause });
  }
}
