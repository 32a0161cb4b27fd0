import { build, type InlineConfig } from "vite";

/** Bundles one entry into a classic script, which is what every kind of worker can run. */
export async function bundleScript(entry: string, config: InlineConfig): Promise<string> {
  const built = await build({
    ...config,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { write: false, target: "es2022", lib: { entry, formats: ["iife"], name: "dextab" } },
  });
  const [bundle] = [built].flat();
  if (!bundle || !("output" in bundle)) throw new Error(`${entry} gave no output`);
  return bundle.output[0].code;
}
