import { h } from "../ui/dom.ts";
import { isSourceName, type WorkFile } from "./work.ts";

export const fileKinds = [".dex", ".apk", ".xapk", ".apks", ".aab", ".jar", ".zip", ".class", ".smali", ".java"];

/** What a person has dropped or picked. */
export interface Opened {
  files: WorkFile[];
  /** The names of those that are of no kind that dextab opens. A folder's are not listed. */
  others: string[];
}

const isKnown = (name: string) => fileKinds.some((kind) => name.toLowerCase().endsWith(kind));

export async function readFiles(files: File[]): Promise<Opened> {
  const names = files.map(({ name }) => name);
  return { files: await Promise.all(files.filter(({ name }) => isKnown(name)).map((file) => readFile(file))), others: names.filter((name) => !isKnown(name)) };
}

/** Source becomes text to edit. Source that is not UTF-8 stays as it is, and running it says so. */
async function readFile(file: File, name = file.name): Promise<WorkFile> {
  const bytes = await file.arrayBuffer();
  try {
    if (isSourceName(name)) return { name, content: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    // Kept as bytes below.
  }
  return { name, content: new Blob([bytes]) };
}

async function readFolder(folder: FileSystemDirectoryEntry, prefix = ""): Promise<WorkFile[]> {
  const reader = folder.createReader();
  const files: WorkFile[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    for (const entry of batch.filter(({ name }) => !name.startsWith("."))) {
      if (entry.isDirectory) {
        files.push(...(await readFolder(entry as FileSystemDirectoryEntry, `${prefix}${entry.name}/`)));
      } else if (isKnown(entry.name)) {
        const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
        files.push(await readFile(file, prefix + entry.name));
      }
    }
  }
}

async function readDrop({ items }: DataTransfer): Promise<Opened> {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const folders = await Promise.all(dropped.flatMap(({ entry }) => (entry?.isDirectory ? [readFolder(entry as FileSystemDirectoryEntry)] : [])));
  const { files, others } = await readFiles(dropped.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [file] : [])));
  return { files: [...files, ...folders.flat()], others };
}

/** Makes the whole page a drop zone. Listening in the capture phase keeps files from the editor. */
export function acceptDrops(onDrop: (opened: Promise<Opened>) => void): HTMLElement {
  const zone = h("div", { class: "drop-zone", hidden: true }, "Drop to open");
  const listen = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent, transfer: DataTransfer) => void) => {
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      handle(event, event.dataTransfer);
    };
    addEventListener(type, listener, { capture: true });
  };
  listen("dragover", () => (zone.hidden = false));
  listen("dragleave", (event) => (zone.hidden = event.relatedTarget === null));
  listen("drop", (_, transfer) => {
    zone.hidden = true;
    onDrop(readDrop(transfer));
  });
  return zone;
}
