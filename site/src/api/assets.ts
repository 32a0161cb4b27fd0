import table from "virtual:runtime-assets";
import { DextabError, messageOf } from "./errors.ts";
import { integrityOf } from "./integrity.ts";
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

  /** Returns the files of the library that every run needs, by the names that it asks for. */
  async startup(): Promise<Map<string, Bytes>> {
    const names = Object.keys(table).filter((name) => table[name]?.startup);
    return new Map(
      await Promise.all(names.map(async (name) => [name.slice("library/".length), await this.bytes(name)] as const)),
    );
  }

  module(name: string): Promise<WebAssembly.Module> {
    const compile = async (response: Response) =>
      // Streaming lets the browser cache machine code, but needs a type that not every host sends.
      response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : WebAssembly.compile(await response.arrayBuffer());
    // A fetch that checks the hash itself gives nothing until it has all, and these files are large.
    // Plain HTTP has no other way.
    return this.#load(name, compile, Boolean(crypto.subtle));
  }

  async #load<T>(name: string, read: (response: Response) => Promise<T>, gradually = false): Promise<T> {
    const asset = table[name];
    if (!asset) throw new DextabError("internal", `this build has no ${name}`);
    const { url, size, integrity } = asset;
    let reported = 0;
    const reach = (bytes: number) => {
      const more = Math.min(bytes, size) - reported;
      if (more <= 0) return;
      reported += more;
      this.#report(more, 0);
    };
    const attempt = async (cache: RequestCache) => {
      const response = await platform.fetch(url, gradually ? { cache } : { cache, integrity });
      if (!response.ok) throw new Error(`HTTP status ${response.status}`);
      const [, value] = await Promise.all([gradually && verify(response.clone(), integrity, reach), read(response)]);
      return value;
    };
    this.#report(0, size);
    try {
      // A name holds its content's hash, so a cached copy is never stale; it can be damaged.
      return await attempt("force-cache").catch(() => attempt("reload"));
    } catch (cause) {
      throw new DextabError("asset", failureOf(url, cause), { cause });
    } finally {
      reach(size);
    }
  }

  #report(loaded: number, total: number) {
    this.#onProgress?.((this.#loaded += loaded), (this.#total += total));
  }
}

/** Checks a body against its hash, and says how much of it has come on the way. */
async function verify({ body }: Response, integrity: string, reach: (bytes: number) => void) {
  let bytes = 0;
  const counter = new TransformStream<Bytes, Bytes>({
    transform(chunk, controller) {
      reach((bytes += chunk.length));
      controller.enqueue(chunk);
    },
  });
  const content = await new Response(body?.pipeThrough(counter)).arrayBuffer();
  if ((await integrityOf(content)) !== integrity) throw new Error("its hash is wrong");
}

function failureOf(url: URL, cause: unknown): string {
  const crossesOrigins = "origin" in globalThis && url.origin !== origin;
  const refused = crossesOrigins ? "its host does not send Access-Control-Allow-Origin, " : "";
  const causes = `it is missing or damaged, ${refused}or the network is down (${messageOf(cause)})`;
  return `could not load ${url.href}: ${causes}. If the site has been updated, reload the page`;
}
