const notStored = "Not stored for offline use";

function stateOf({ active, waiting, installing }: ServiceWorkerRegistration): string {
  if (active) return waiting ? "Works offline. Close all its tabs to update." : "Works offline";
  return installing || waiting ? "Storing for offline use…" : notStored;
}

/** Stores the whole site through the service worker, and reports how far that is. */
export async function storeOffline(report: (state: string) => void) {
  // There is none over plain HTTP, except on localhost.
  if (!("serviceWorker" in navigator)) return;
  try {
    // With the host gone, registering again may fail or take long.
    const stored = navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location.href).href;
    const registration = (stored && (await navigator.serviceWorker.getRegistration())) || (await navigator.serviceWorker.register("sw.js"));
    const update = () => report(stateOf(registration));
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
