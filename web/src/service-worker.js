// Keeps the site working offline. The network is asked first, so an updated site shows at the next load.
// The page keeps the runtimes itself, in sandbox/runtimes.js.

import { CACHE_PREFIX, RUNTIME_CACHE } from "./cache-names.js";

/* global MANIFEST */
/** @type {{files: string[], version: string}} */
// @ts-expect-error The build writes it in.
const manifest = MANIFEST;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;

const SITE_CACHE = `${CACHE_PREFIX}site ${manifest.version}`;
/** How long a connection that neither answers nor fails is waited for. */
const PATIENCE_MS = 4000;

async function keepSite() {
  const cache = await caches.open(SITE_CACHE);
  await cache.addAll(["./", ...manifest.files].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== SITE_CACHE && name !== RUNTIME_CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(request: Request) => Promise<Response>} */
async function siteFile(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const kept = await caches.match(request, { cacheName: SITE_CACHE, ignoreSearch: true, ignoreVary: true });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((response) => (response.status < 400 ? response : kept), () => kept), late]);
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(folder)) return;
  const path = new URL(url).pathname.slice(new URL(folder).pathname.length);
  if (path === "" || manifest.files.includes(path)) event.respondWith(siteFile(event.request));
});
