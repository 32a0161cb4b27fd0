// Stores one whole build. A new build takes over only when no page of the old one is open.
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

declare const PRECACHE: { url: string; revision: string | null; integrity: string }[];

precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
