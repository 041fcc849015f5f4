// The names of the site's caches, for the page and for the service worker.

const folder = new URL(".", location.href).href;

/** Caches belong to a whole origin, which may hold other sites, or other copies of this one. */
export const CACHE_PREFIX = `lowwater ${folder} `;
export const RUNTIME_CACHE = `${CACHE_PREFIX}runtimes`;
