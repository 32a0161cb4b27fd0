import { h } from "./dom.ts";
import { lazily } from "./loading.ts";
import type { NamedContent } from "./zip.ts";

export function download(name: string, content: Blob) {
  // With a type of text, a browser may add an ending to the name.
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export async function downloadZip(name: string, files: NamedContent[]) {
  const { packZip } = await lazily(import("./zip.ts"));
  download(name, await packZip(files));
}
