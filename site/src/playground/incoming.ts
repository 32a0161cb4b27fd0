// Makes a project of the files that a person has dropped or picked, or refuses them. It changes nothing.
import { DextabError, messageOf } from "../api/errors.ts";
import type { Bytes } from "../api/protocol.ts";
import { formatSize } from "../ui/dom.ts";
import { asText, baseName, isCompiled, isCompiledName, isSourceName, maxTextBytes, stemOf } from "../ui/file-kinds.ts";
import { lazily } from "../ui/loading.ts";
import { sharedRuntime } from "../ui/shared-runtime.ts";
import type { ListedFile } from "../ui/zip.ts";
import { findBuildOutput } from "./build-output.ts";
import { maxFiles, tooManyFiles } from "./drop.ts";
import { projectFileName, readDescription } from "./project-file.ts";
import { newWork, toFiles, type Work, type WorkFile } from "./work.ts";

const maxBytes = 1_000_000_000;
const standInForSource = ".class LStandIn;\n.super Ljava/lang/Object;";

export interface Incoming {
  /** The files as a project of their own. If they all lay in one folder, that is its working folder. */
  work: Work;
  /** That folder with its slash, or nothing. The files keep it if they join another project. */
  folder: string;
  /** False for data alone, which is meant for the project that is open. */
  isProject: boolean;
  /** The folders and files that were passed over as build output. */
  passedOver: string[];
}

export async function readIncoming(dropped: ListedFile[]): Promise<Incoming> {
  const unpacked = await unpack(dropped);
  const listing = (unpacked ?? dropped).filter(({ name }) => !name.startsWith("__MACOSX/"));
  const folder = commonFolder(listing);
  const all = listing.map((file) => ({ ...file, name: file.name.slice(folder.length) }));
  const projectFile = all.find(({ name }) => name === projectFileName);
  const description = projectFile && readDescription(new TextDecoder().decode(await projectFile.read()));

  // What was in the project when it was downloaded comes back as it was, whatever it looks like.
  const order = new Map(description?.files.map((name, i) => [name, i]));
  const own = all.filter(({ name }) => order.has(name)).sort((a, b) => order.get(a.name)! - order.get(b.name)!);
  const isLoose = ({ name }: ListedFile) => !unpacked && !folder && !name.includes("/") && name !== projectFileName;
  const visible = all.filter((file) => isLoose(file) || !/(^|\/)\./.test(file.name));
  const output = findBuildOutput(visible.map(({ name }) => name));
  for (const name of order.keys()) output.delete(name);
  const others = visible.filter(({ name }) => !order.has(name) && !output.has(name));
  if (!others.every(isLoose)) others.sort(inFolderOrder);
  if (own.length + others.length === 0 && !description) throw new Error("There are no files in that.");
  checkListing([...own, ...others]);

  const ownFiles = await readAll(own);
  const { code, data } = await checkCode(await readAll(others));
  const name = description?.name || folder.slice(0, -1) || (unpacked && stemOf(dropped[0]?.name ?? ""));
  const work = newWork([...ownFiles, ...code, ...data], name);
  if (description) work.settings = description.settings;
  const isProject = description !== undefined || code.length > 0;
  return { work, folder, isProject, passedOver: [...new Set(output.values())].sort() };
}

/** Lists a lone zip if it is a project: one that dextab made, or one of source. Any other is one file. */
async function unpack([zip, ...rest]: ListedFile[]): Promise<ListedFile[] | undefined> {
  if (!zip || rest.length > 0 || !/^[^/]*\.zip$/i.test(zip.name)) return undefined;
  checkListing([zip]);
  const { listZip } = await lazily(import("../ui/zip.ts"));
  // What is wrong with a zip that cannot be listed, the runtime says.
  const entries = await listZip(await zip.read()).catch(() => []);
  const has = (test: (name: string) => boolean) => entries.some(({ name }) => test(name));
  const isSource = has(isSourceName) && !has((name) => name === "classes.dex");
  return isSource || has((name) => baseName(name) === projectFileName) ? entries : undefined;
}

function commonFolder(files: ListedFile[]): string {
  const folder = /^[^/]+\//.exec(files[0]?.name ?? "")?.[0] ?? "";
  return files.every(({ name }) => name.startsWith(folder)) ? folder : "";
}

/** A folder has no order of its own. Source goes first, since of two classes with one name the first counts. */
function inFolderOrder(a: ListedFile, b: ListedFile): number {
  const rank = ({ name }: ListedFile) => (isSourceName(name) ? 0 : 2) + (stemOf(name) === "Main" ? 0 : 1);
  return rank(a) - rank(b) || a.name.localeCompare(b.name, "en", { numeric: true });
}

function checkListing(files: ListedFile[]) {
  if (files.length > maxFiles) throw new Error(tooManyFiles);
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > maxBytes) throw new Error(`A project holds up to ${formatSize(maxBytes)}, not ${formatSize(size)}.`);
  const names = new Set<string>();
  for (const { name } of files) {
    if (names.has(name)) throw new Error(`Two of these files are named ${name}.`);
    names.add(name);
  }
}

async function readAll(listing: ListedFile[]): Promise<WorkFile[]> {
  const files: WorkFile[] = [];
  for (const file of listing) {
    const bytes = await file.read().catch((cause: unknown) => {
      throw new Error(`${file.name} could not be read: ${messageOf(cause)}`, { cause });
    });
    files.push(toWorkFile(file.name, bytes));
  }
  return files;
}

/** Source and short text become strings to edit. Data keeps every byte, so that a program reads what it would. */
export function toWorkFile(name: string, bytes: Bytes): WorkFile {
  const isSource = isSourceName(name);
  const mayBeText = isSource || (bytes.length <= maxTextBytes && !isCompiledName(name));
  const text = mayBeText ? asText(bytes) : undefined;
  return { name, content: (isSource ? text?.replace(/^\ufeff/, "") : text) ?? new Blob([bytes]) };
}

/** Tells code from data, and throws for a file that is named as code and is none. Errors in source are for Run. */
async function checkCode(files: WorkFile[]): Promise<{ code: WorkFile[]; data: WorkFile[] }> {
  const code: WorkFile[] = [];
  const data: WorkFile[] = [];
  for (const file of files) {
    const { name, content } = file;
    if (content instanceof Blob && isSourceName(name)) {
      throw new Error(`${name} is not text in UTF-8. Save it with that encoding, and open it again.`);
    }
    const isCode = content instanceof Blob ? await isCompiled(name, content) : isSourceName(name);
    (isCode ? code : data).push(file);
  }
  const compiled = await toFiles(code.filter(({ content }) => content instanceof Blob));
  if (Object.keys(compiled).length === 0) return { code, data };
  // The runtime refuses a lone archive without code, which beside source may be there for its resources.
  if (code.some(({ name }) => isSourceName(name))) compiled["StandIn.smali"] = standInForSource;
  try {
    await (await sharedRuntime()).classes({ files: compiled });
  } catch (error) {
    // Any other failure says nothing about the files.
    if (error instanceof DextabError && error.kind === "input") throw error;
  }
  return { code, data };
}
