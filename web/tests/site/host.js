// A plain static host for the built site, under a folder, as GitHub Pages would have it.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

export const SITE = new URL("../../../target/site/", import.meta.url);
const FOLDER = "/some/folder/";
/** @type {Record<string, string>} It does not know .wasm, as some hosts do not. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export async function startHost() {
  /** @type {string[]} */
  const requests = [];
  /** @type {Map<string, (text: string) => string>} Changes to files, as a new version would make. */
  const edits = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    requests.push(pathname);
    const file = pathname.slice(FOLDER.length) || "index.html";
    const bytes = pathname.startsWith(FOLDER) ? await readFile(new URL(file, SITE)).catch(() => null) : null;
    if (!bytes) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream", "Cache-Control": "max-age=600" });
    return response.end(edits.get(file)?.(bytes.toString()) ?? bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${FOLDER}`,
    requests,
    edits,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
