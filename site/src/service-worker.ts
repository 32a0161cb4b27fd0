// Stores one whole build. A new build takes over only when no page of the old one is open.
import { cacheNames, clientsClaim, type WorkboxPlugin } from "workbox-core";
import { addPlugins, getCacheKeyForURL, precacheAndRoute } from "workbox-precaching";
import { integrityOf } from "./api/integrity.ts";
import type { SiteFile, StoringFailure } from "./site-files.ts";

declare const PRECACHE: SiteFile[];
declare const clients: {
  matchAll(options: { includeUncontrolled: true }): Promise<{ postMessage(message: StoringFailure): void }[]>;
};

const files = new Map(PRECACHE.map((file) => [new URL(file.url, location.href).pathname, file]));

/** Hosts serve `index.html` as `/`, and some serve `learn.html` as `learn`. */
function fileOf({ url }: Request): SiteFile | undefined {
  const { pathname } = new URL(url);
  return files.get(pathname) ?? files.get(`${pathname}index.html`) ?? files.get(`${pathname}.html`);
}

async function isOfThisBuild({ integrity, mentions }: SiteFile, response: Response): Promise<boolean> {
  try {
    const content = await response.clone().arrayBuffer();
    if (integrity) return (await integrityOf(content)) === integrity;
    const text = new TextDecoder().decode(content);
    return mentions.every((name) => text.includes(name));
  } catch {
    return false;
  }
}

const checks: WorkboxPlugin = {
  /** A stored file that is damaged counts as absent, so it is fetched again. */
  async cachedResponseWillBeUsed({ request, cachedResponse, event }) {
    // api/assets.ts asks in this way first. It checks the hash itself, while it compiles, and asks again if that fails.
    if ((event as { request?: Request }).request?.cache === "force-cache") return cachedResponse;
    const file = fileOf(request);
    return file && cachedResponse && (await isOfThisBuild(file, cachedResponse)) ? cachedResponse : null;
  },

  async fetchDidSucceed({ request, response, event }) {
    const file = fileOf(request);
    // The browser has checked a request with a hash, and Workbox stores its answer.
    if (!file || request.integrity) return response;
    const good = response.ok && (await isOfThisBuild(file, response));
    if ((event as Event).type === "install") {
      if (!good) throw new Error(`${file.url} is not of this build`);
    } else if (good && !response.redirected) {
      const cache = await caches.open(cacheNames.precache);
      await cache.put(getCacheKeyForURL(file.url) ?? file.url, response.clone()).catch(() => {});
    }
    return response;
  },

  async handlerDidError({ request, error, event }) {
    if ((event as Event).type !== "install") return undefined;
    const failure = { file: fileOf(request)?.url ?? request.url, noRoom: error.name === "QuotaExceededError" };
    for (const page of await clients.matchAll({ includeUncontrolled: true })) page.postMessage(failure);
    return undefined;
  },
};

addPlugins([checks]);
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
