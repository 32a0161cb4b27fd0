import { defineConfig } from "vite";
import { reportName } from "./build-support/bundle.ts";
import { classicScript } from "./build-support/classic-script.ts";
import { runtimeAssets } from "./build-support/runtime-assets.ts";
import { serviceWorker } from "./build-support/service-worker.ts";

// The Go build fills this folder: dextab.wasm, inspector.wasm, link.wasm, wasm_exec.js and library/.
const runtimeDir = process.env.DEXTAB_SITE_RUNTIME ?? "../build/site-runtime";

export default defineConfig({
  base: "./",
  plugins: [runtimeAssets(runtimeDir), classicScript("src/explain.ts", "explain.js"), serviceWorker()],
  build: {
    target: "es2022",
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: reportName("site") },
    rolldownOptions: {
      input: { index: "index.html", learn: "learn.html", dextab: "src/dextab.ts" },
      preserveEntrySignatures: "strict",
      output: { entryFileNames: ({ name }) => (name === "dextab" ? "dextab.js" : "assets/[name]-[hash].js") },
    },
  },
});
