import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Plugin } from "vite";
import type { SiteFile } from "../src/site-files.ts";
import { bundleScript, reportsFolder } from "./bundle.ts";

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

/** Writes sw.js, which stores every file of this build for use offline. The licences are added later. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    apply: "build",
    async writeBundle({ dir = "dist" }) {
      const files = readdirSync(dir, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
      const manifest = files
        .map((entry) => path.relative(dir, path.join(entry.parentPath, entry.name)).replaceAll(path.sep, "/"))
        .filter((url) => !url.startsWith(reportsFolder))
        .map((url) => describe(url, readFileSync(path.join(dir, url))));
      const define = { PRECACHE: JSON.stringify(manifest), "process.env.NODE_ENV": '"production"' };
      const { code, report } = await bundleScript("src/service-worker.ts", { define });
      writeFileSync(path.join(dir, "sw.js"), code);
      writeFileSync(path.join(dir, report.fileName), report.source);
    },
  };
}
