// Puts the site together: node site.js WASM FOLDER. scripts/playground runs it.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { FRAME_SCRIPT } from "../src/sandbox/frame.js";
import { licences } from "./licences.js";
import { addRuntimes, sha256 } from "./runtimes.js";

const web = fileURLToPath(new URL("..", import.meta.url));
const [wasm, site] = process.argv.slice(2).map((path) => resolve(path));
const options = { absWorkingDir: web, outdir: site, entryNames: "[name]", bundle: true, minify: true, target: "es2022" };

/** @type {(files: string[]) => string} */
const digest = (files) => files.reduce((hash, file) => hash.update(readFileSync(join(site, file))), createHash("sha256")).digest("hex").slice(0, 16);

rmSync(site, { recursive: true, force: true });
const define = { RUNTIME_FILES: JSON.stringify(await addRuntimes(web, site)) };
const page = await build({ ...options, entryPoints: ["src/main.js"], format: "esm", splitting: true, define, metafile: true });
const workerFiles = readdirSync(join(web, "src"), { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".worker.js"));
const workers = await build({ ...options, entryPoints: workerFiles.map((file) => `./src/${file}`), format: "esm", metafile: true });
const html = readFileSync(join(web, "src/index.html"), "utf8");
writeFileSync(join(site, "index.html"), html.replace("FRAME_SCRIPT_HASH", sha256(FRAME_SCRIPT)));
cpSync(join(web, "src/icon.svg"), join(site, "icon.svg"));
cpSync(wasm, join(site, "lowwater.wasm"));
writeFileSync(join(site, "licences.txt"), licences(web, Object.keys({ ...page.metafile.inputs, ...workers.metafile.inputs })));

// The runtimes lie in folders, and are not fetched until they are used.
const files = readdirSync(site, { withFileTypes: true }).filter((entry) => entry.isFile()).map((entry) => entry.name).sort();
const manifest = { files, version: digest(files) };
await build({ ...options, entryPoints: ["src/service-worker.js"], define: { MANIFEST: JSON.stringify(manifest) } });

const size = [...files, "service-worker.js"].reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
console.log(`Built ${process.argv[3]}: ${Math.round(size / 1000)} kB gzipped, without Python and C++`);
