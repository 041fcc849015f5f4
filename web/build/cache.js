// Keeps what is slow to make from one build of the site to the next.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const CACHE = fileURLToPath(new URL("../../target/site-cache/", import.meta.url));

/**
 * The path of a file that holds what `make` returns. It is made only if no earlier build had the same inputs.
 * @param {string[]} inputs All that the content depends on.
 * @param {() => Uint8Array | string | Promise<Uint8Array>} make
 */
export async function cached(inputs, make) {
  const path = join(CACHE, createHash("sha256").update(JSON.stringify(inputs)).digest("hex"));
  if (!existsSync(path)) {
    mkdirSync(CACHE, { recursive: true });
    // A build that is interrupted must not leave half a file under the real name.
    writeFileSync(`${path}.part`, await make());
    renameSync(`${path}.part`, path);
  }
  return path;
}
