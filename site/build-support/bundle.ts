import { build, type InlineConfig } from "vite";

/** Holds each bundle's list of its npm packages, until internal/build/assets replaces it by their licences. */
export const reportsFolder = "bundled-packages/";

export function reportName(bundle: string): string {
  return `${reportsFolder}${bundle.replaceAll("/", "-")}.json`;
}

export interface Script {
  code: string;
  /** The list of its npm packages, which must be written to the site with it. */
  report: { type: "asset"; fileName: string; source: string | Uint8Array };
}

/** Bundles one entry into a classic script, which is what every kind of worker can run. */
export async function bundleScript(entry: string, config: InlineConfig): Promise<Script> {
  const fileName = reportName(entry);
  const built = await build({
    ...config,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    build: { write: false, target: "es2022", license: { fileName }, lib: { entry, formats: ["iife"], name: "dextab" } },
  });
  const [bundle] = [built].flat();
  if (!bundle || !("output" in bundle)) throw new Error(`${entry} gave no output`);
  const report = bundle.output.find((file) => file.fileName === fileName);
  if (report?.type !== "asset") throw new Error(`${entry} gave no list of its packages`);
  return { code: bundle.output[0].code, report: { type: "asset", fileName, source: report.source } };
}
