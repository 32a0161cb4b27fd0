import { button, formatSize, h } from "./dom.ts";
import { download } from "./download.ts";
import { baseName } from "./file-kinds.ts";

/** Laying out more text than this makes the page slow. */
const maxShownBytes = 100_000;

/** Shows a file that is not for editing: its size, Download and other `actions`, and its text or picture. */
export function filePreview(name: string, content: Blob, ...actions: HTMLElement[]): HTMLElement {
  const summary = h("span", { class: "status" }, formatSize(content.size));
  const save = button("Download", () => download(baseName(name), content));
  const element = h("div", { class: "preview" }, h("div", { class: "bar" }, summary, save, ...actions));

  async function showText() {
    const text = await content.slice(0, maxShownBytes).text();
    if (text.includes("\0")) {
      summary.append(", not text");
      return;
    }
    if (content.size > maxShownBytes) summary.append(`, of which the first ${formatSize(maxShownBytes)} are shown`);
    element.append(h("pre", { tabindex: "0", role: "group", "aria-label": `Text of ${name}` }, text));
  }

  async function showPicture() {
    const picture = h("img", { src: URL.createObjectURL(content), alt: name });
    await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
    element.append(picture);
  }

  void (/\.(png|jpe?g|gif|bmp|webp)$/i.test(name) ? showPicture().catch(showText) : showText());
  return element;
}
