import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { bundleScript } from "./bundle.ts";

const moduleId = "virtual:runtime-assets";
const placeholder = "DEXTAB_ASSET_TABLE";

/**
 * Emits the runtime's files under names that hold their hash, and provides the table of them.
 * The code thus names the exact files it was built with, so an update never mixes versions.
 */
export function runtimeAssets(dir: string): Plugin {
  const rows: string[] = [];
  return {
    name: "runtime-assets",
    apply: "build",
    async buildStart() {
      const startup = readFileSync(path.join(dir, "startup.txt"), "utf8").split("\n");
      const emit = (name: string, content: Buffer) => {
        // Few static hosts compress a type that they do not know. Wasm stays as it is, to be compiled as it streams.
        const source = name.endsWith(".wasm") ? content : gzipSync(content);
        const sha256 = createHash("sha256").update(source).digest();
        // Static hosts guess types and encodings from extensions, so only .wasm keeps its own.
        const stem = name.startsWith("library/") ? "library" : path.parse(name).name;
        const file = `${stem}-${sha256.toString("hex", 0, 8)}${name.endsWith(".wasm") ? ".wasm" : ".bin"}`;
        this.emitFile({ type: "asset", fileName: `assets/${file}`, source });
        // Bundlers recognise this form of URL, and carry the file into a project that imports us.
        const url = `new URL("./${file}",import.meta.url)`;
        const integrity = `sha256-${sha256.toString("base64")}`;
        const fields = [`url:${url}`, `size:${source.length}`, `integrity:"${integrity}"`];
        if (startup.includes(name)) fields.push("startup:true");
        rows.push(`${JSON.stringify(name)}:{${fields.join(",")}}`);
      };
      const alias = { "virtual:wasm-exec": path.resolve(dir, "wasm_exec.js") };
      const worker = await bundleScript("src/worker/main.ts", { resolve: { alias } });
      emit("worker.js", Buffer.from(worker.code));
      this.emitFile(worker.report);
      const player = await bundleScript("src/player/main.ts", {});
      emit("player.js", Buffer.from(player.code));
      this.emitFile(player.report);
      for (const entry of readdirSync(dir, { recursive: true, encoding: "utf8" }).sort()) {
        const name = entry.replaceAll(path.sep, "/");
        if (name === "wasm_exec.js" || name === "startup.txt" || !statSync(path.join(dir, name)).isFile()) continue;
        emit(name, readFileSync(path.join(dir, name)));
      }
    },
    resolveId: (id) => (id === moduleId ? `\0${moduleId}` : null),
    // The table goes in after Vite's own handling of `new URL`.
    load: (id) => (id === `\0${moduleId}` ? `export default ${placeholder};` : null),
    renderChunk: (code) =>
      code.includes(placeholder) ? code.replace(placeholder, () => `({${rows.join(",")}})`) : null,
  };
}
