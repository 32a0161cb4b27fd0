/** Stores the whole site through the service worker, and reports how far that is. */
export async function storeOffline(report: (state: string) => void) {
  // There is none over plain HTTP, except on localhost.
  if (!("serviceWorker" in navigator)) return;
  const update = (registration: ServiceWorkerRegistration) => {
    if (registration.active) report(registration.waiting ? "Works offline. Close all its tabs to update." : "Works offline");
    else report(registration.installing || registration.waiting ? "Storing for offline use…" : "Not stored for offline use");
  };
  const existing = await navigator.serviceWorker.getRegistration();
  if (existing && navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location.href).href) update(existing);
  const registration = await navigator.serviceWorker.register("sw.js");
  const watch = () => {
    registration.installing?.addEventListener("statechange", () => update(registration));
    update(registration);
  };
  registration.addEventListener("updatefound", watch);
  watch();
}
