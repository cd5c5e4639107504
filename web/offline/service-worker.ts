/** Keeps one whole version of the page, and serves that first. The page stores the book by itself. */

import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
/** The build puts this in front. */
declare const FILES: PrecacheEntry[];

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
self.addEventListener("message", () => void self.skipWaiting());
