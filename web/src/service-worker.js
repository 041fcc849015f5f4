// Keeps the site working offline. The network is asked first, so an updated site shows at the next load.

/* global MANIFEST */
/** @type {{files: string[], version: string, pythonVersion: string}} */
// @ts-expect-error The build writes it in.
const manifest = MANIFEST;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const folder = worker.registration.scope;

// Caches belong to a whole origin, which may hold other sites, or other copies of this one.
const PREFIX = `lowwater ${folder} `;
const SITE_CACHE = `${PREFIX}site ${manifest.version}`;
const PYTHON_CACHE = `${PREFIX}python ${manifest.pythonVersion}`;
/** How long a connection that neither answers nor fails is waited for. */
const PATIENCE_MS = 4000;

async function keepSite() {
  const cache = await caches.open(SITE_CACHE);
  await cache.addAll(["./", ...manifest.files].map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== SITE_CACHE && name !== PYTHON_CACHE);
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

/**
 * Python is large, so it is kept only once it has been used, and is not asked for again.
 * @type {(event: FetchEvent) => Promise<Response>}
 */
async function pythonFile(event) {
  const cache = await caches.open(PYTHON_CACHE);
  const kept = await cache.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  let response = await fetch(event.request, { cache: "no-cache" });
  if (response.status !== 200) return response;
  // Pyodide refuses a .wasm file of any other type, and some hosts do not know this one.
  if (event.request.url.endsWith(".wasm")) response = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  event.waitUntil(cache.put(event.request, response.clone()));
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepSite()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(folder)) return;
  const path = new URL(url).pathname.slice(new URL(folder).pathname.length);
  if (path.startsWith("pyodide/")) event.respondWith(pythonFile(event));
  else if (path === "" || manifest.files.includes(path)) event.respondWith(siteFile(event.request));
});
