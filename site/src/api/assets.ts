import table from "virtual:runtime-assets";
import { DextabError, messageOf } from "./errors.ts";
import { platform } from "./platform.ts";
import type { Bytes } from "./protocol.ts";
import type { RuntimeOptions } from "./types.ts";

/** Fetches the runtime's files, each once. A failure is forgotten, so the next use tries again. */
export class Assets {
  readonly #fetched = new Map<string, Promise<Bytes>>();
  readonly #onProgress: RuntimeOptions["onProgress"];
  #loaded = 0;
  #total = 0;

  constructor(onProgress: RuntimeOptions["onProgress"]) {
    this.#onProgress = onProgress;
  }

  has(name: string): boolean {
    return Object.hasOwn(table, name);
  }

  bytes(name: string): Promise<Bytes> {
    let bytes = this.#fetched.get(name);
    if (!bytes) {
      bytes = this.#load(name, async ({ body }) => {
        const inflated = new Response(body?.pipeThrough(new DecompressionStream("gzip")));
        return new Uint8Array(await inflated.arrayBuffer());
      });
      this.#fetched.set(name, bytes);
      bytes.catch(() => this.#fetched.delete(name));
    }
    return bytes;
  }

  module(name: string): Promise<WebAssembly.Module> {
    return this.#load(name, async (response) =>
      // Streaming lets the browser cache machine code, but needs a type that not every host sends.
      response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : WebAssembly.compile(await response.arrayBuffer()),
    );
  }

  async #load<T>(name: string, read: (response: Response) => Promise<T>): Promise<T> {
    const asset = table[name];
    if (!asset) throw new DextabError("internal", `this build has no ${name}`);
    const { url, size, integrity } = asset;
    const attempt = async (cache: RequestCache) => {
      const response = await platform.fetch(url, { integrity, cache });
      if (!response.ok) throw new Error(`HTTP status ${response.status}`);
      return read(response);
    };
    this.#report(0, size);
    try {
      // A name holds its content's hash, so a cached copy is never stale; it can be damaged.
      return await attempt("force-cache").catch(() => attempt("reload"));
    } catch (cause) {
      const message = `could not load ${url.href}: it is missing or damaged, or the network is down (${messageOf(cause)})`;
      throw new DextabError("asset", message, { cause });
    } finally {
      this.#report(size, 0);
    }
  }

  #report(loaded: number, total: number) {
    this.#onProgress?.((this.#loaded += loaded), (this.#total += total));
  }
}
