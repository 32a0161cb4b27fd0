// Zips. Pages import this only when one is made or opened.
import { BlobReader, BlobWriter, configure, ZipReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";

configure({ useWebWorkers: false });

/** A file of which only the name and size are known until it is read. */
export interface ListedFile {
  name: string;
  size: number;
  read(): Promise<Blob>;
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
  const writer = new ZipWriter(new BlobWriter("application/zip"));
  for (const { name, content } of files) await writer.add(insidePath(name), new BlobReader(new Blob([content])));
  return writer.close();
}

export async function listZip(zip: Blob): Promise<ListedFile[]> {
  const entries = await new ZipReader(new BlobReader(zip), { checkCrc32: true }).getEntries();
  return entries.flatMap((entry) => {
    if (entry.directory) return [];
    const read = () => entry.getData(new BlobWriter());
    return { name: insidePath(entry.filename), size: entry.uncompressedSize, read };
  });
}
