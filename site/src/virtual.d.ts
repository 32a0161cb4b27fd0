declare module "virtual:runtime-assets" {
  const assets: Record<string, { url: URL; size: number; integrity: string }>;
  export default assets;
}

/** Go's wasm_exec.js, which defines the global `Go`. */
declare module "virtual:wasm-exec";
