import type { StoringFailure } from "../site-files.ts";

const notStored = "Not stored for offline use";

function stateOf({ active, waiting, installing }: ServiceWorkerRegistration, failure?: StoringFailure): string {
  if (active) return waiting ? "Works offline. Close all its tabs to update." : "Works offline";
  if (failure?.noRoom) return `${notStored}: the browser has no room`;
  if (failure) return `${notStored}: ${failure.file} did not arrive, or the host has changed it`;
  return installing || waiting ? "Storing for offline use…" : notStored;
}

/** Stores the whole site through the service worker, and reports how far that is. */
export async function storeOffline(report: (state: string) => void) {
  // There is none over plain HTTP, except on localhost.
  if (!("serviceWorker" in navigator)) return;
  try {
    // With the host gone, registering again may fail or take long.
    const stored = navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location.href).href;
    const earlier = stored ? await navigator.serviceWorker.getRegistration() : undefined;
    const registration = earlier ?? (await navigator.serviceWorker.register("sw.js"));
    let failure: StoringFailure | undefined;
    const update = () => report(stateOf(registration, failure));
    navigator.serviceWorker.onmessage = ({ data }: MessageEvent<StoringFailure>) => {
      failure = data;
      update();
    };
    const watch = () => {
      (registration.installing ?? registration.waiting)?.addEventListener("statechange", update);
      update();
    };
    registration.addEventListener("updatefound", watch);
    watch();
  } catch {
    report(notStored);
  }
}
