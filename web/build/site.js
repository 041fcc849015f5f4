// Puts the site together: node site.js WASM FOLDER. scripts/playground runs it.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import { licences } from "./licences.js";

const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

const web = fileURLToPath(new URL("..", import.meta.url));
const [wasm, site] = process.argv.slice(2).map((path) => resolve(path));
const pyodide = join(web, "node_modules/pyodide");
const options = { absWorkingDir: web, outdir: site, entryNames: "[name]", bundle: true, minify: true, target: "es2022" };

/** @type {(files: string[]) => string} */
const digest = (files) => files.reduce((hash, file) => hash.update(readFileSync(join(site, file))), createHash("sha256")).digest("hex").slice(0, 16);

rmSync(site, { recursive: true, force: true });
const page = await build({ ...options, entryPoints: ["src/main.js"], format: "esm", splitting: true, metafile: true });
const workerFiles = readdirSync(join(web, "src"), { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".worker.js"));
const workers = await build({ ...options, entryPoints: workerFiles.map((file) => `./src/${file}`), format: "esm", external: ["./pyodide/*"], metafile: true });
for (const file of ["src/index.html", "src/icon.svg"]) cpSync(join(web, file), join(site, basename(file)));
cpSync(wasm, join(site, "lowwater.wasm"));
writeFileSync(join(site, "licences.txt"), licences(web, Object.keys({ ...page.metafile.inputs, ...workers.metafile.inputs })));

const files = readdirSync(site).sort();
for (const file of PYODIDE_FILES) cpSync(join(pyodide, file), join(site, "pyodide", file));
const manifest = { files, version: digest(files), pythonVersion: digest(PYODIDE_FILES.map((file) => `pyodide/${file}`)) };
await build({ ...options, entryPoints: ["src/service-worker.js"], define: { MANIFEST: JSON.stringify(manifest) } });

const size = [...files, "service-worker.js"].reduce((sum, file) => sum + gzipSync(readFileSync(join(site, file))).length, 0);
console.log(`Built ${process.argv[3]}: ${Math.round(size / 1000)} kB gzipped, without Python`);
