import type { Plugin } from "vite";
import { bundleScript } from "./bundle.ts";

/** Emits an entry as a classic script of a fixed name. Vite's own entries are modules. */
export function classicScript(entry: string, fileName: string): Plugin {
  return {
    name: "classic-script",
    apply: "build",
    async buildStart() {
      this.emitFile({ type: "asset", fileName, source: await bundleScript(entry, {}) });
    },
  };
}
