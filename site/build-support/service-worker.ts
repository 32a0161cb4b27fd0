import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";
import type { SiteFile } from "../src/site-files.ts";
import { bundleScript } from "./bundle.ts";

/** With these checks, a deployment in the middle of an installation fails it instead of mixing in. */
function describe(url: string, content: Buffer): SiteFile {
  const sha256 = createHash("sha256").update(content).digest();
  const isAsset = url.startsWith("assets/");
  return {
    url,
    revision: isAsset ? null : sha256.toString("hex", 0, 8),
    integrity: isAsset || url.endsWith(".js") ? `sha256-${sha256.toString("base64")}` : undefined,
    mentions: url.endsWith(".html") ? (content.toString().match(/assets\/[\w.-]+\.js/g) ?? []) : [],
  };
}

/** Writes sw.js, which stores every file of this build for use offline. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    async writeBundle({ dir = "dist" }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
      const manifest = files.map((entry) => {
        const file = path.join(entry.parentPath, entry.name);
        return describe(path.relative(dir, file).replaceAll(path.sep, "/"), readFileSync(file));
      });
      const define = { PRECACHE: JSON.stringify(manifest), "process.env.NODE_ENV": '"production"' };
      writeFileSync(path.join(dir, "sw.js"), await bundleScript("src/service-worker.ts", { define }));
    },
  };
}
