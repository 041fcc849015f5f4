// The files of the C++ runtime: clang from npm, and the driver with its headers precompiled.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";

import { commands, runLLVM } from "@yowasp/clang";

import { COMPILE_FLAGS } from "../src/check/cpp/flags.js";

/** @typedef {{name: string, inputs: string[], read: () => Uint8Array | Promise<Uint8Array>}} Source `inputs` decide its content. */

const PACKAGE_FILES = ["bundle.js", "llvm-resources.tar", "llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
const HEADERS = ["../crates/lowwater-tutor/src/judge/prelude.hpp", "src/check/cpp/precompiled.hpp"];
const PCH = "precompiled.pch";
const COMPILER = "clang++";
const PRECOMPILE = [...COMPILE_FLAGS, "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp", "precompiled.hpp", "-o", PCH];

/**
 * @param {string} web The npm project's folder.
 * @returns {Source[]}
 */
export function clangFiles(web) {
  const readText = (/** @type {string} */ path) => readFileSync(join(web, path), "utf8");
  const { version } = JSON.parse(readText("node_modules/@yowasp/clang/package.json"));
  const headers = Object.fromEntries(HEADERS.map((path) => [basename(path), readText(path)]));
  const texts = { ...headers, "driver.cpp": readText("src/check/cpp/driver.cpp") };
  return [
    ...PACKAGE_FILES.map((name) => ({ name, inputs: [version], read: () => readFileSync(join(web, "node_modules/@yowasp/clang/gen", name)) })),
    ...Object.entries(texts).map(([name, text]) => ({ name, inputs: [text], read: () => Buffer.from(text) })),
    { name: PCH, inputs: [version, ...Object.values(headers), COMPILER, ...PRECOMPILE], read: () => precompile(headers) },
  ];
}

/** @param {Record<string, string>} headers */
async function precompile(headers) {
  console.log("Precompiling the C++ headers, which later builds will reuse");
  // Left to load itself, it would print its progress.
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const made = await commands[COMPILER](PRECOMPILE, headers);
  return /** @type {Uint8Array} */ (made?.[PCH]);
}
