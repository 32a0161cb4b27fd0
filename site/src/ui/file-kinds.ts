// What a file is, as far as the page must know. The runtime has the last word on what is code.
import type { Bytes } from "../api/protocol.ts";

/** The most that is taken into an editor, or shown as text. Source is edited whatever its size. */
export const maxTextBytes = 2_000_000;

export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
/** The folder of a path with its last slash, or nothing. */
export const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
export const stemOf = (path: string) => baseName(path).replace(/\.\w+$/, "");

export function isSourceName(name: string): boolean {
  return /\.(java|smali)$/i.test(name);
}

export function isCompiledName(name: string): boolean {
  return /\.([cov]?dex|class|jar|zip|x?apk|apks|aab)$/i.test(name);
}

/** Whether a file that is not text is code: by its name, or else by its first bytes. */
export async function isCompiled(name: string, content: Blob): Promise<boolean> {
  if (isCompiledName(name)) return true;
  const start = String.fromCharCode(...new Uint8Array(await content.slice(0, 4).arrayBuffer()));
  const hasEnding = stemOf(name) !== baseName(name);
  // Many kinds of document are zips, and they have endings.
  return start === "dex\n" || start === "\xca\xfe\xba\xbe" || (start === "PK\x03\x04" && !hasEnding);
}

/** Text does not go through a Blob, each of which costs a round trip to the browser. */
export async function bytesOf(content: string | Blob): Promise<Bytes> {
  return typeof content === "string" ? new TextEncoder().encode(content) : new Uint8Array(await content.arrayBuffer());
}

/** The text of bytes that are UTF-8 and hold no zero. Encoding it gives the same bytes again. */
export function asText(bytes: BufferSource): string | undefined {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}
