declare module "virtual:runtime-assets" {
  /** `startup` marks the files of the library that every run needs. */
  const assets: Record<string, { url: URL; size: number; integrity: string; startup?: true }>;
  export default assets;
}

/** Go's wasm_exec.js, which defines the global `Go`. */
declare module "virtual:wasm-exec";
