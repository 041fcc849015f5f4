// Inside a sandbox: lets a runtime that expects a web server load the files that the page handed over.

/** @import {Files} from "./sandbox.js" */

/** The address at which the files seem to lie. */
export const ROOT = "sandbox:/";

/**
 * Makes `fetch` find the files under ROOT. Any other request goes on to the browser, which refuses it.
 * @param {Files} files
 */
export function serveFiles(files) {
  const browserFetch = self.fetch.bind(self);
  const byAddress = new Map(Object.entries(files).map(([path, file]) => [ROOT + path, file]));
  self.fetch = async (address, options) => {
    const file = byAddress.get(String(address));
    return file ? new Response(file) : browserFetch(address, options);
  };
}

/**
 * Imports a module that imports no other. It is told that it lies under ROOT, so that it can fetch its neighbours.
 * @param {string} path
 * @returns {Promise<any>}
 */
export async function importFile(path) {
  const response = await fetch(ROOT + path);
  const source = await response.text();
  const placed = source.replaceAll("import.meta.url", JSON.stringify(ROOT + path));
  return import(URL.createObjectURL(new Blob([placed], { type: "text/javascript" })));
}
