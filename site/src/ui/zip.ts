// Zips. Pages import this only when one is made or opened.
import * as zip from "@zip.js/zip.js/lib/zip-core-custom.js";
import type { Bytes } from "../api/protocol.ts";
import { bytesOf } from "./file-kinds.ts";

zip.configure({ useWebWorkers: false });

/** A file of which only the name and size are known until it is read. */
export interface ListedFile {
  name: string;
  size: number;
  read(): Promise<Bytes>;
}

export interface NamedContent {
  name: string;
  content: string | Blob;
}

/** A name that stays inside the folder into which it is unpacked. */
function insidePath(name: string): string {
  const parts = name.split(/[/\\]/).filter((part) => part !== "" && part !== ".");
  return parts.map((part) => (part === ".." ? "__" : part)).join("/");
}

export async function packZip(files: NamedContent[]): Promise<Blob> {
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter());
  for (const { name, content } of files) {
    await writer.add(insidePath(name), new zip.Uint8ArrayReader(await bytesOf(content)));
  }
  return new Blob([await writer.close()]);
}

export async function listZip(bytes: Bytes): Promise<ListedFile[]> {
  const entries = await new zip.ZipReader(new zip.Uint8ArrayReader(bytes), { checkCrc32: true }).getEntries();
  return entries.flatMap((entry) => {
    if (entry.directory) return [];
    const read = () => entry.getData(new zip.Uint8ArrayWriter());
    return { name: insidePath(entry.filename), size: entry.uncompressedSize, read };
  });
}
