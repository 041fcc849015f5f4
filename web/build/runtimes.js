// The runtimes that a sandbox can be handed. Each is an npm package, and gets a folder of the same name in the site.
import { createHash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";

const RUNTIMES = {
  pyodide: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
};

/** @param {Buffer | string} content */
export const sha256 = (content) => createHash("sha256").update(content).digest("base64");

/**
 * Copies the runtimes into the site, and describes their files for src/sandbox/runtimes.js.
 * @param {string} web The npm project's folder.
 * @param {string} site
 */
export function copyRuntimes(web, site) {
  const copy = (/** @type {string} */ path) => {
    cpSync(join(web, "node_modules", path), join(site, path));
    const bytes = readFileSync(join(site, path));
    // WebAssembly is compiled from a response only if that has this type.
    const type = extname(path) === ".wasm" ? "application/wasm" : "";
    return { path, type, size: bytes.length, sha256: sha256(bytes) };
  };
  return Object.fromEntries(Object.entries(RUNTIMES).map(([name, files]) => [name, files.map((file) => copy(`${name}/${file}`))]));
}
