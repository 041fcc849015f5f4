// The runtimes that a sandbox can be handed. Each gets a folder of its name in the site.
import { createHash } from "node:crypto";
import { copyFileSync, cpSync, linkSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { cached } from "./cache.js";
import { clangFiles } from "./clang.js";

/** @import {Source} from "./clang.js" */

const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

/** @param {Buffer | string} content */
export const sha256 = (content) => createHash("sha256").update(content).digest("base64");

/** WebAssembly is compiled from a response only if that has this type. */
const typeOf = (/** @type {string} */ path) => (extname(path) === ".wasm" ? "application/wasm" : "");

/**
 * Puts the runtimes into the site, and describes their files for src/sandbox/runtimes.js.
 * @param {string} web The npm project's folder.
 * @param {string} site
 */
export async function addRuntimes(web, site) {
  const pyodide = PYODIDE_FILES.map((name) => addCopy(web, site, `pyodide/${name}`));
  const clang = [];
  for (const source of clangFiles(web)) clang.push(await addGzipped(site, "clang", source));
  return { pyodide, clang };
}

/**
 * @param {string} web
 * @param {string} site
 * @param {string} path The same in node_modules and in the site.
 */
function addCopy(web, site, path) {
  cpSync(join(web, "node_modules", path), join(site, path));
  const bytes = readFileSync(join(site, path));
  return { path, type: typeOf(path), size: bytes.length, sha256: sha256(bytes) };
}

/**
 * For large files of kinds that a host would not compress.
 * @param {string} site
 * @param {string} folder
 * @param {Source} source
 */
async function addGzipped(site, folder, { name, inputs, read }) {
  const gzipped = await cached(["gzip", name, ...inputs], async () => gzipSync(await read()));
  const hash = await cached(["sha256", name, ...inputs], () => sha256(readFileSync(gzipped)));
  const unzipsTo = `${folder}/${name}`;
  // Some hosts send a `.gz` in such a way that the browser unzips it, and the hash would then differ.
  const path = `${unzipsTo}.gzipped`;
  mkdirSync(join(site, folder), { recursive: true });
  try {
    linkSync(gzipped, join(site, path));
  } catch {
    // The site lies on another disk, or on one that has no links.
    copyFileSync(gzipped, join(site, path));
  }
  return { path, unzipsTo, type: typeOf(name), size: statSync(gzipped).size, sha256: readFileSync(hash, "utf8") };
}
