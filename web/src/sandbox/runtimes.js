// Fetches the files of a runtime, such as Pyodide, for the page to hand to a sandbox.
//
// A runtime is large, so it is fetched at its first use and then kept in a cache. Each file is compared with the
// hash that the build recorded, so one that is damaged or out of date is fetched again.

import { RUNTIME_CACHE } from "../cache-names.js";

/** @import {Files} from "./sandbox.js" */
/** @typedef {{path: string, unzipsTo?: string, type: string, size: number, sha256: string}} RuntimeFile */

/* global RUNTIME_FILES */
/** @type {Record<string, RuntimeFile[]>} */
// @ts-expect-error The build writes it in.
const runtimes = RUNTIME_FILES;

/**
 * The bytes that are fetched at a runtime's first use.
 * @param {string} name
 */
export function runtimeSize(name) {
  return runtimes[name].reduce((sum, file) => sum + file.size, 0);
}

/**
 * @param {string} name One of those in build/runtimes.js.
 * @param {(fraction: number) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Files>}
 */
export async function loadRuntime(name, onProgress, signal) {
  const total = runtimeSize(name);
  let received = 0;
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    onProgress(received / total);
  };

  /** @type {Files} */
  const files = {};
  for (const file of runtimes[name]) {
    let bytes = await readCached(file);
    if (bytes) {
      count(file.size);
    } else {
      bytes = await download(file, count, signal);
      await writeCached(file, bytes);
    }
    const content = file.unzipsTo ? await unzip(bytes) : bytes;
    // The host's own type is not used, since some hosts do not know .wasm or .mjs.
    files[file.unzipsTo ?? file.path] = new Blob([content], { type: file.type });
  }
  return files;
}

/** @param {ArrayBuffer} bytes */
function unzip(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/**
 * @param {RuntimeFile} file
 * @returns {Promise<ArrayBuffer | null>} Null if the cache has no sound copy, or if the browser gives no cache.
 */
async function readCached(file) {
  try {
    const response = await caches.match(file.path, { cacheName: RUNTIME_CACHE });
    const bytes = await response?.arrayBuffer();
    return bytes && (await isSound(file, bytes)) ? bytes : null;
  } catch {
    return null;
  }
}

/**
 * @param {RuntimeFile} file
 * @param {ArrayBuffer} bytes
 */
async function writeCached(file, bytes) {
  try {
    const cache = await caches.open(RUNTIME_CACHE);
    await cache.put(file.path, new Response(bytes));
  } catch {
    // Storage is forbidden or full. The runtime still works, and is fetched again at the next visit.
  }
}

/**
 * @param {RuntimeFile} file
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function download(file, count, signal) {
  // The browser's HTTP cache may hold the same damage, so it is passed by.
  const response = await fetch(file.path, { cache: "reload", signal });
  if (!response.ok) throw new Error(`${file.path}: ${response.status}`);
  await response.clone().body?.pipeTo(new WritableStream({ write: (chunk) => count(chunk.length) }));
  const bytes = await response.arrayBuffer();
  if (!(await isSound(file, bytes))) throw new Error(`${file.path} is damaged, or newer than this page`);
  return bytes;
}

/**
 * @param {RuntimeFile} file
 * @param {ArrayBuffer} bytes
 */
async function isSound(file, bytes) {
  // Over plain HTTP a browser gives no hashes, and no cache either.
  if (!isSecureContext) return bytes.byteLength === file.size;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...hash)) === file.sha256;
}
