import { followLoading } from "../ui/loading.ts";
import { storeOffline } from "../ui/offline.ts";
import { sharedRuntime } from "../ui/shared-runtime.ts";
import { Playground } from "./playground.ts";

const playground = new Playground();
playground.mount(document.body);
void playground.restore();

// The runtime loads while the visitor reads, and has the connection before the offline copy does.
// A failure to load it is reported by Run.
const show = (text: string) => (playground.siteStatus.textContent = text);
const unfollow = followLoading(show);
void sharedRuntime()
  .catch(() => {})
  .then(() => {
    unfollow();
    show("");
    return storeOffline(show);
  });
