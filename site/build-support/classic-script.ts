import type { Plugin } from "vite";
import { bundleScript } from "./bundle.ts";

/** Emits an entry as a classic script of a fixed name. Vite's own entries are modules. */
export function classicScript(entry: string, fileName: string): Plugin {
  return {
    name: "classic-script",
    apply: "build",
    async buildStart() {
      const { code, report } = await bundleScript(entry, {});
      this.emitFile({ type: "asset", fileName, source: code });
      this.emitFile(report);
    },
  };
}
