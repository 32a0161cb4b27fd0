// The ways in which work leaves the page.
import { button, h } from "../ui/dom.ts";
import { download, downloadZip } from "../ui/download.ts";
import { sharedRuntime } from "../ui/shared-runtime.ts";
import { field, showDialog, textInput } from "./dialog.ts";
import { describeProject } from "./project-file.ts";
import { toFragment } from "./share.ts";
import { toFiles, type Work } from "./work.ts";

export async function showShareLink(work: Work) {
  const link = textInput({ readonly: true, value: new URL(await toFragment(work), location.href).href });
  const copy = button(
    "Copy",
    () => navigator.clipboard.writeText(link.value).then(() => (copy.textContent = "Copied")),
    { class: "primary", hidden: !navigator.clipboard },
  );
  showDialog(
    "Share",
    h("p", { class: "status" }, "The link itself holds your files. No server stores them."),
    h("div", { class: "row" }, field("Link", link), copy),
  );
  link.select();
}

export async function downloadDex({ files, settings: { enablePreview } }: Work) {
  const { name, bytes } = await (await sharedRuntime()).dex({ files: await toFiles(files), enablePreview });
  download(name, new Blob([bytes]));
}

export async function downloadProject(work: Work) {
  await downloadZip(`${work.name}.zip`, [...work.files, describeProject(work)]);
}
