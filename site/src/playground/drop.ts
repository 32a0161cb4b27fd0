// Lists the files that a person drops or picks, each by its path from what was dropped.
import { h } from "../ui/dom.ts";
import { bytesOf } from "../ui/file-kinds.ts";
import type { ListedFile } from "../ui/zip.ts";

export const maxFiles = 50_000;
export const tooManyFiles = `A project holds up to ${maxFiles.toLocaleString("en")} files.`;

function listed(file: File, name: string): ListedFile {
  return { name, size: file.size, read: () => bytesOf(file) };
}

/** The browser's dialog for choosing files, or a folder. Its element must be in the page. */
export class FilePicker {
  readonly element = h("input", { type: "file", multiple: true, hidden: true });

  constructor(onPick: (listing: Promise<ListedFile[]>) => unknown) {
    this.element.addEventListener("change", () => {
      const files = [...(this.element.files ?? [])];
      this.element.value = "";
      onPick(Promise.resolve(files.map((file) => listed(file, file.webkitRelativePath || file.name))));
    });
  }

  pick(what: "files" | "folder") {
    this.element.webkitdirectory = what === "folder";
    this.element.click();
  }
}

async function listFolder(folder: FileSystemDirectoryEntry, path: string, files: ListedFile[]) {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    if (files.length > maxFiles) throw new Error(tooManyFiles);
    for (const entry of batch) {
      const name = `${path}/${entry.name}`;
      if (entry.isFile) {
        const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
        files.push(listed(file, name));
      } else if (!entry.name.startsWith(".")) {
        await listFolder(entry as FileSystemDirectoryEntry, name, files);
      }
    }
  }
}

async function listDrop({ items }: DataTransfer): Promise<ListedFile[]> {
  // The items are gone after the first wait.
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files: ListedFile[] = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await listFolder(entry as FileSystemDirectoryEntry, entry.name, files);
    else if (file) files.push(listed(file, file.name));
  }
  return files;
}

/** Makes the whole page a drop zone. Listening in the capture phase keeps files from the editor. */
export function acceptDrops(onDrop: (listing: Promise<ListedFile[]>) => unknown): HTMLElement {
  const zone = h("div", { class: "drop-zone", hidden: true }, "Drop to open");
  const listen = (
    type: "dragover" | "dragleave" | "drop",
    handle: (event: DragEvent, transfer: DataTransfer) => void,
  ) => {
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
    onDrop(listDrop(transfer));
  });
  return zone;
}
