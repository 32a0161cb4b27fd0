import { createSiteRuntime, type SiteRuntime } from "../api/runtime.ts";
import { reportProgress } from "./loading.ts";

let runtime: Promise<SiteRuntime> | undefined;

/** The one runtime of a page, loaded on first use, and again if that failed. */
export function sharedRuntime(): Promise<SiteRuntime> {
  runtime ??= createSiteRuntime({ onProgress: reportProgress }).catch((error: unknown) => {
    runtime = undefined;
    throw error;
  });
  return runtime;
}

let javacIsWarm = false;

/** Starts javac while the visitor reads. Whatever goes wrong here, Run meets and reports. */
export function warmUpJavac() {
  if (javacIsWarm) return;
  javacIsWarm = true;
  const files = { "WarmUp.java": "class WarmUp { Runnable r = () -> System.out.println(1 + toString()); }" };
  sharedRuntime()
    .then((runtime) => runtime.compile({ files }))
    .catch(() => {});
}
