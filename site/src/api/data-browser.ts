// Keeps an app's data in IndexedDB. Under a name, the key [name] has a Header, [name, path] a Description of each
// file and folder, and [name, path, number] each block of a file. One transaction saves one batch.
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import type { DataBatch, KeptFile } from "../protocol/engine.ts";
import { blockCount, checkVersion, dataVersion, joined, patienceMs, withBlocks, type Keeper } from "./app-data.ts";
import type { Bytes } from "./protocol.ts";

interface Header {
  version: number;
  /** The run that opened it last. A page on plain HTTP has no locks, and there this stops the earlier of two. */
  owner: string;
}

type Description = Omit<KeptFile, "blocks">;

let opened: UseStore | undefined;

/** Selects the keys that start with these parts. An array sorts after every string and number. */
function under(...parts: string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

/** Does work on the header and the rest in one transaction, which it undoes if the work throws. */
function transact<T>(name: string, work: (store: IDBObjectStore, header?: Header) => T | Promise<T>): Promise<T> {
  opened ??= createStore("dextab-data", "files");
  return opened("readwrite", async (store) => {
    const committed = promisifyRequest(store.transaction);
    committed.catch(() => {}); // It is awaited unless the work has an error of its own.
    try {
      const result = await work(store, await promisifyRequest(store.get([name]) as IDBRequest<Header | undefined>));
      await committed;
      return result;
    } catch (error) {
      if (!store.transaction.error) store.transaction.abort();
      throw error instanceof Error ? error : new Error("the browser refused to store it");
    }
  });
}

/** Returns what releases the lock. The browser does so too when the tab closes. */
function lock(name: string): Promise<() => void> {
  if (!navigator.locks) return Promise.resolve(() => {});
  return new Promise((resolve, reject) => {
    const signal = AbortSignal.timeout(patienceMs);
    const hold = () => new Promise<void>((release) => resolve(release));
    navigator.locks.request(`dextab-data ${name}`, { signal }, hold).catch((error: Error) => {
      reject(signal.aborted ? new Error("another run is using it, perhaps in another tab; end that one") : error);
    });
  });
}

async function readAll(store: IDBObjectStore, name: string): Promise<[KeptFile[], Bytes[]]> {
  const [, ...values] = await promisifyRequest(store.getAll(under(name)) as IDBRequest<(Description | Bytes)[]>);
  const files = values.filter((value): value is Description => "path" in value);
  const blocks = values.filter((value): value is Bytes => !("path" in value));
  return [files.map((file) => ({ ...file, blocks: [] })), blocks];
}

function write(store: IDBObjectStore, name: string, batch: DataBatch) {
  for (const path of batch.removed) store.delete(under(name, path));
  for (const [file, blocks] of withBlocks(batch)) {
    const { path, isFolder, permissions, size, modified } = file;
    store.put({ path, isFolder, permissions, size, modified } satisfies Description, [name, path]);
    store.delete(IDBKeyRange.bound([name, path, blockCount(file)], [name, path, Infinity]));
    for (const [number, bytes] of blocks) store.put(bytes, [name, path, number]);
  }
}

export async function holdInBrowser(name: string): Promise<Keeper> {
  const release = await lock(name);
  const owner = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return {
    async read() {
      const [stored, blocks] = await transact(name, (store, header) => {
        checkVersion(header?.version ?? dataVersion);
        store.put({ version: dataVersion, owner } satisfies Header, [name]);
        return readAll(store, name);
      });
      return { stored, removed: [], data: await joined(blocks) };
    },
    save: (batch) =>
      transact(name, (store, header) => {
        if (header?.owner !== owner) throw new Error("another run has opened it, or it has been cleared");
        write(store, name, batch);
      }),
    clear: () => transact(name, (store) => void store.delete(under(name))),
    release: () => Promise.resolve(release()),
  };
}
