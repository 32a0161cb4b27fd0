import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";
import { bundleScript } from "./bundle.ts";

/** Writes sw.js, which stores every file of this build for use offline. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    async writeBundle({ dir = "dist" }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
      const manifest = files.map((entry) => {
        const file = path.join(entry.parentPath, entry.name);
        const url = path.relative(dir, file).replaceAll(path.sep, "/");
        const sha256 = createHash("sha256").update(readFileSync(file)).digest();
        // With integrity, a deployment in the middle of an installation fails it instead of mixing in.
        const integrity = `sha256-${sha256.toString("base64")}`;
        return { url, integrity, revision: url.startsWith("assets/") ? null : sha256.toString("hex", 0, 8) };
      });
      const define = { PRECACHE: JSON.stringify(manifest), "process.env.NODE_ENV": '"production"' };
      writeFileSync(path.join(dir, "sw.js"), await bundleScript("src/service-worker.ts", { define }));
    },
  };
}
