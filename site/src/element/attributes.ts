// What a <dex-run>'s attributes ask of a run.
import type { Files, RunOptions, Tier } from "../api/types.ts";
import { splitArgs } from "../ui/args.ts";
import { baseName } from "../ui/file-kinds.ts";

export function settingsOf(host: Element): Omit<RunOptions, "files"> {
  const attribute = (name: string) => host.getAttribute(name) ?? undefined;
  const stdin = attribute("stdin");
  return {
    mainClass: attribute("main"),
    args: splitArgs(attribute("args") ?? ""),
    tier: attribute("tier") as Tier | undefined,
    assertions: assertionsOf(attribute("assertions")),
    enablePreview: (attribute("enable-preview") ?? "false") !== "false",
    ...(stdin === undefined ? {} : { stdin }),
  };
}

/** By itself the attribute enables them all. It may also hold java's flags. */
function assertionsOf(value: string | undefined): RunOptions["assertions"] {
  if (value === undefined || value === "false") return false;
  return ["", "true", "assertions"].includes(value) || splitArgs(value);
}

/** Fetches `src` and `files`. One of `files` keeps its path if that leads down from the page. */
export async function fetchFiles(host: Element, signal?: AbortSignal): Promise<Files> {
  const src = host.getAttribute("src");
  const addresses = [...(src ? [src] : []), ...splitArgs(host.getAttribute("files") ?? "")];
  const pageFolder = new URL(host.baseURI).pathname.replace(/[^/]*$/, "");
  const entries = addresses.map(async (address) => {
    const url = new URL(address, host.baseURI);
    const response = await fetch(url, { signal }).catch((cause: unknown) => {
      throw new Error(`${address}: could not be fetched`, { cause });
    });
    if (!response.ok) throw new Error(`${address}: HTTP status ${response.status}`);
    // A blob: or data: address has no path.
    const path = url.pathname.startsWith("/") ? url.pathname : "";
    const keepsPath = address !== src && !/^(\w+:|\/)/.test(address) && path.startsWith(pageFolder);
    const name = keepsPath ? path.slice(pageFolder.length) : baseName(path);
    return [decodeURIComponent(name) || "app.dex", await response.arrayBuffer()] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}
