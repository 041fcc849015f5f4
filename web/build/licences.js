// Gathers the licences of everything that the site contains.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{name: string, version: string, license: string, folder: string}} Package */

const TARGET = "wasm32-unknown-unknown";

/** @type {(web: string) => Package[]} */
function crates(web) {
  /** @type {(...args: string[]) => string} */
  const cargo = (...args) => execFileSync("cargo", [...args, "--locked"], { cwd: web, encoding: "utf8", maxBuffer: 1 << 26 });
  const tree = cargo("tree", "-p", "lowwater-web", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {(Package & {source: ?string, manifest_path: string})[]} */
  const known = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET)).packages;
  return known
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/** @type {(folder: string) => Package} */
const npmPackage = (folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder });

/** @type {(folder: string) => string[]} */
const licenceTexts = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());

/**
 * @param {string} web The npm project's folder.
 * @param {string[]} bundled The files that went into the scripts, relative to `web`.
 */
export function licences(web, bundled) {
  const npmFolders = new Set(bundled.flatMap((file) => file.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const packages = [...crates(web), ...[...npmFolders].sort().map((folder) => npmPackage(join(web, folder)))];
  const pyodide = npmPackage(join(web, "node_modules/pyodide"));
  const clang = npmPackage(join(web, "node_modules/@yowasp/clang"));

  /** @type {Map<string, string[]>} Many packages share a text, which is then given once. */
  const users = new Map(licenceTexts(dirname(join(web, "."))).map((text) => [text, ["lowwater"]]));
  for (const { name, folder } of packages) {
    for (const text of licenceTexts(folder)) users.set(text, [...(users.get(text) ?? []), name]);
  }
  return [
    "The lowwater playground is under MIT OR Apache-2.0. It contains:",
    ["The Rust standard library: MIT OR Apache-2.0", ...packages.map(({ name, version, license }) => `${name} ${version}: ${license}`)].join("\n"),
    `The folder pyodide/ holds Pyodide ${pyodide.version}, unchanged: ${pyodide.license}.
Its source and its licence are at https://github.com/pyodide/pyodide.
It contains CPython, copyright (c) 2001 Python Software Foundation, all rights reserved.
CPython's licence, and those of the libraries in it, are at https://docs.python.org/3/license.html.`,
    `The folder clang/ holds YoWASP's Clang ${clang.version}, gzipped and otherwise unchanged, and headers precompiled with it.
Its package declares ${clang.license}, and its README Apache-2.0. Its source is at https://github.com/YoWASP/clang.
It contains Clang, LLD, libc++, libc++abi and compiler-rt, of the LLVM Project: Apache-2.0 WITH LLVM-exception.
Their licence is at https://llvm.org/LICENSE.txt, and the Apache License is also below.
It contains wasi-libc: Apache-2.0 WITH LLVM-exception OR Apache-2.0 OR MIT, with parts of musl (MIT) and cloudlibc (BSD-2-Clause).
Those licences are at https://github.com/WebAssembly/wasi-libc.
Its script contains YoWASP's runtime (ISC) and nanotar (MIT).`,
    ...[...users].map(([text, names]) => `======== ${names.join(", ")} ========\n\n${text}`),
  ].join("\n\n");
}
