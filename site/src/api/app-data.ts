// An app's data, kept from one run to the next. docs/storage.md describes the formats.
import type { DataBatch, KeptFile } from "../protocol/engine.ts";
import { DextabError, messageOf } from "./errors.ts";
import type { Calls } from "./job.ts";
import type { Bytes } from "./protocol.ts";

export const dataVersion = 1;
/** As vfs.BlockSize. */
export const blockSize = 16 << 10;
/** As the bounds on files in memory. */
export const maxDataBytes = 256 << 20;
/** How long a run that is just ending is waited for. */
export const patienceMs = 1000;

/** Where data is kept, held for one run. */
export interface Keeper {
  /** Gives every file whole, and each folder before what it holds. */
  read(): Promise<DataBatch>;
  save(batch: DataBatch): Promise<void>;
  /** Deletes every file. */
  clear(): Promise<void>;
  release(): Promise<void>;
}

export function checkVersion(version: number) {
  if (version <= dataVersion) return;
  const reads = `this dextab reads up to ${dataVersion}`;
  throw new Error(`it has version ${version} of the format, and ${reads}; use a newer one`);
}

export function blockCount({ size }: KeptFile): number {
  return Math.ceil(size / blockSize);
}

/** Lists the files of a batch, each with the blocks that came with it, by number. */
export function* withBlocks({ stored, data }: DataBatch): Generator<[KeptFile, Map<number, Bytes>]> {
  let at = 0;
  for (const file of stored) {
    const blocks = new Map<number, Bytes>();
    for (const number of file.blocks) {
      const size = Math.min(blockSize, file.size - number * blockSize);
      blocks.set(number, data.slice(at, at + size));
      at += size;
    }
    yield [file, blocks];
  }
}

/** Joins any number of parts, which spreading them as arguments could not. */
export async function joined(parts: Bytes[]): Promise<Bytes> {
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** It is never empty, which would mean success. Chromium's error for a full store has no message. */
function problemOf(error: unknown): string {
  return messageOf(error) || String(error);
}

/** The data of one run. It is opened only if the run asks, so a plain Java program touches no storage. */
export class AppData {
  readonly #name: string;
  readonly #hold: (name: string) => Promise<Keeper>;
  #keeper?: Promise<Keeper>;
  /** It settles when the last read or save has ended. */
  #busy: Promise<unknown> = Promise.resolve();

  constructor(name: string, hold: (name: string) => Promise<Keeper>) {
    if (typeof name !== "string" || name === "") throw new DextabError("input", "data must be a name");
    this.#name = name;
    this.#hold = hold;
  }

  #use<T>(work: (keeper: Keeper) => Promise<T>): Promise<T> {
    this.#keeper ??= this.#hold(this.#name);
    const result = this.#keeper.then(work);
    this.#busy = result.catch(() => {});
    return result;
  }

  readonly #refuse = (cause: unknown): never => {
    throw new DextabError("input", `cannot use the app's data: ${problemOf(cause)}`, { cause });
  };

  readonly calls: Calls = {
    "data.open": () => this.#use((keeper) => keeper.read()).catch(this.#refuse),
    "data.save": (batch) => this.#use((keeper) => keeper.save(batch)).then(() => "", problemOf),
  };

  async clear() {
    await this.#use((keeper) => keeper.clear())
      .catch(this.#refuse)
      .finally(() => this.close());
  }

  /** A save that is under way ends first. */
  async close() {
    await this.#busy;
    const keeper = await this.#keeper?.catch(() => undefined);
    await keeper?.release();
  }
}
