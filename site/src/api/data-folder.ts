// Keeps an app's data in a folder, for Node. It is the folder of `dextab --data`: see internal/datafolder.
import type * as NodeFs from "node:fs/promises";
import type * as NodePath from "node:path";
import type { DataBatch, KeptFile } from "../protocol/engine.ts";
import {
  blockCount,
  blockSize,
  checkVersion,
  dataVersion,
  joined,
  maxDataBytes,
  patienceMs,
  withBlocks,
  type Keeper,
} from "./app-data.ts";
import type { Bytes } from "./protocol.ts";

const formatName = "dextab-data";
const ownerName = `${formatName}.owner`;
const unfinishedName = `${formatName}.new`;
/** As appdata.Areas. */
const areas = ["data", "user_de", "external"];
const retryMs = 20;

/** The folders that runs of this process hold. */
const held = new Set<string>();

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

export class DataFolder implements Keeper {
  readonly #fs: typeof NodeFs;
  readonly #path: typeof NodePath;
  readonly #root: string;

  private constructor(fs: typeof NodeFs, path: typeof NodePath, root: string) {
    this.#fs = fs;
    this.#path = path;
    this.#root = root;
  }

  static async hold(fs: typeof NodeFs, path: typeof NodePath, name: string): Promise<Keeper> {
    await fs.mkdir(name, { recursive: true, mode: 0o700 });
    const folder = new DataFolder(fs, path, await fs.realpath(name));
    await folder.#check();
    const deadline = Date.now() + patienceMs;
    while (!(await folder.#claim())) {
      if (Date.now() > deadline) {
        throw new Error(`another run is using ${name}; end that one (if there is none, delete ${ownerName} there)`);
      }
      await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
    return folder;
  }

  /** On Windows a name could hold a separator or a drive, and so lead out of the folder. */
  #at(name: string): string {
    if (this.#path.sep !== "/" && /[\\:]/.test(name)) throw new Error(`${name} cannot be the name of a file here`);
    return this.#path.join(this.#root, name);
  }

  /** Gives no text for a file that is missing. */
  #text(name: string): Promise<string> {
    return this.#fs.readFile(this.#at(name), "utf8").catch((error: unknown) => {
      if (codeOf(error) === "ENOENT") return "";
      throw error;
    });
  }

  async #check() {
    const entries = await this.#fs.readdir(this.#root, { withFileTypes: true });
    const link = entries.find((entry) => entry.isSymbolicLink());
    if (link) throw new Error(`${this.#at(link.name)} is a link, which could lead the app out of the folder`);
    const text = await this.#text(formatName);
    const version = /^dextab data ([1-9]\d*)/.exec(text)?.[1];
    if (version) return checkVersion(Number(version));
    if (text) throw new Error(`${this.#at(formatName)} is damaged; it should say "dextab data 1"`);
    const foreign = entries.find(({ name }) => !name.startsWith(formatName) && !name.startsWith("."));
    if (foreign)
      throw new Error(`${this.#root} holds other files, such as ${foreign.name}; name a new or empty folder`);
  }

  /** The file that names the owner counts for as long as that process lives. */
  async #claim(): Promise<boolean> {
    if (held.has(this.#root)) return false;
    held.add(this.#root);
    try {
      const pid = Number((await this.#text(ownerName)).split(" ")[1]);
      if (pid === process.pid || (pid > 0 && !isAlive(pid))) await this.#fs.rm(this.#at(ownerName), { force: true });
      await this.#fs.writeFile(this.#at(ownerName), `node ${process.pid}\n`, { flag: "wx" });
      return true;
    } catch (error) {
      held.delete(this.#root);
      if (codeOf(error) === "EEXIST") return false;
      throw error;
    }
  }

  async release() {
    await this.#fs.rm(this.#at(ownerName), { force: true }).finally(() => held.delete(this.#root));
  }

  async read(): Promise<DataBatch> {
    if (!(await this.#text(formatName))) await this.#fs.writeFile(this.#at(formatName), `dextab data ${dataVersion}\n`);
    const stored: KeptFile[] = [];
    for (const area of areas) {
      await this.#fs.mkdir(this.#at(area), { recursive: true });
      await this.#describe(area, stored);
    }
    if (stored.reduce((total, { size }) => total + size, 0) > maxDataBytes) {
      throw new Error(`${this.#root} holds more than ${maxDataBytes >> 20} MiB`);
    }
    const contents: Bytes[] = [];
    for (const { path, isFolder } of stored) {
      if (!isFolder) contents.push(new Uint8Array(await this.#fs.readFile(this.#at(path))));
    }
    return { stored, removed: [], data: await joined(contents) };
  }

  async #describe(path: string, stored: KeptFile[]) {
    const stats = await this.#fs.lstat(this.#at(path));
    const isFolder = stats.isDirectory();
    if (!isFolder && !stats.isFile()) throw new Error(`${this.#at(path)} is neither a file nor a folder`);
    const permissions = (stats.mode & 0o777) | (isFolder ? 0o700 : 0);
    const size = isFolder ? 0 : stats.size;
    stored.push({ path, isFolder, permissions, size, modified: Math.round(stats.mtimeMs), blocks: [] });
    if (!isFolder) return;
    for (const name of await this.#fs.readdir(this.#at(path))) await this.#describe(`${path}/${name}`, stored);
  }

  /** What has been renamed is stored before it is removed, so that a kill between the two loses nothing. */
  async save(batch: DataBatch) {
    for (const [file, blocks] of withBlocks(batch)) {
      if (file.isFolder) await this.#fs.mkdir(this.#at(file.path), { recursive: true });
      else await this.#write(file, blocks);
    }
    for (const path of batch.removed) await this.#remove(path);
  }

  /** A file that comes whole replaces the old one in one step. Any other is changed in place, as on a device. */
  async #write(file: KeptFile, blocks: Map<number, Bytes>) {
    const isWhole = blocks.size === blockCount(file);
    const target = this.#at(isWhole ? unfinishedName : file.path);
    if (isWhole) await this.#remove(unfinishedName);
    else await this.#fs.chmod(target, 0o600);
    const handle = await this.#fs.open(target, isWhole ? "wx" : "r+");
    try {
      for (const [number, bytes] of blocks) {
        const { bytesWritten } = await handle.write(bytes, 0, bytes.length, number * blockSize);
        if (bytesWritten < bytes.length) throw new Error("the disk is full");
      }
      await handle.truncate(file.size);
      await handle.utimes(new Date(), new Date(file.modified));
      await handle.chmod(file.permissions | 0o400); // The next run must be able to read it.
      await handle.sync();
    } finally {
      await handle.close();
    }
    if (isWhole) await this.#fs.rename(target, this.#at(file.path));
  }

  #remove(path: string): Promise<void> {
    return this.#fs.rm(this.#at(path), { recursive: true, force: true });
  }

  async clear() {
    for (const area of areas) await this.#remove(area);
  }
}
