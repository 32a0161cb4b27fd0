// The runtime has two builds. The plain one is what every page downloads. The full one adds Android's apps,
// the panes and the tools for analysis: see internal/engine/size_plain.go.
import type { Request } from "../protocol/engine.ts";

/** Says what can be told without reading the files, as Request.SurelyNeedsFullEngine does in Go. */
export function surelyNeedsFullEngine({ operation, settings, files }: Request): boolean {
  const isAnalysis = ["inspect", "info", "search", "sites"].some((name) => name in operation);
  const hasApp = files.some(({ name }) => /(^|\/)AndroidManifest\.xml$/.test(name) || /\.apk$/i.test(name));
  return isAnalysis || hasApp || Boolean(settings?.trace?.length) || settings?.platform === "android";
}
