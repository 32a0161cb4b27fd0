import { sharedRuntime } from "../ui/shared-runtime.ts";
import { storeOffline } from "./offline.ts";
import { Playground } from "./playground.ts";

const playground = new Playground();
playground.mount(document.body);
void playground.restore();

// The runtime loads while the visitor reads, and has the connection before the offline copy does.
// A failure to load it is reported by Run; without a service worker the page only stays online.
sharedRuntime()
  .then(() => storeOffline((state) => (playground.offlineStatus.textContent = state)))
  .catch(() => {});
