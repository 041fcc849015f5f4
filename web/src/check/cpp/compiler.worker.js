// The program in the compiler's sandbox. It compiles a source, or finds the places in a program that it compiled.

import { importFile, serveFiles } from "../../sandbox/files.js";
import { COMPILE_FLAGS, LINK_FLAGS } from "./flags.js";
import { widenLong } from "./long.js";
import { readPlaces } from "./places.js";

/** @import {Command, Exit, Tree} from "@yowasp/clang" */
/** @import {Files} from "../../sandbox/sandbox.js" */
/** @import {Compiled} from "../protocol.js" */

const SOURCE = "solution.cpp";
const PROGRAM = "solution.wasm";
const DRIVER_FILES = ["driver.cpp", "prelude.hpp", "precompiled.hpp", "precompiled.pch"];
/** The build made this with the same clang, flags and headers, so only their dates could differ. */
const PRECOMPILED = ["-include-pch", "precompiled.pch", "-Xclang", "-fno-validate-pch"];
const COMMAND = ["clang++", ...COMPILE_FLAGS, ...LINK_FLAGS, ...PRECOMPILED, "-w", "-I.", "driver.cpp", "-o", PROGRAM];

/** @type {{runClang: Command, runLLVM: Command, Exit: typeof Exit}} */
let clang;

/**
 * @param {Files} files
 * @param {MessagePort} port
 */
export async function start(files, port) {
  serveFiles(files);
  clang = await importFile("clang/bundle.js");
  await clang.runLLVM(undefined, {}, { fetchProgress() {} });
  // GCC's header for everything has nothing to add to the prelude.
  /** @type {Tree} */
  const folder = { bits: { "stdc++.h": "" } };
  for (const name of DRIVER_FILES) folder[name] = new Uint8Array(await files[`clang/${name}`].arrayBuffer());
  port.onmessage = ({ data: { source, program, offsets } }) => {
    port.postMessage(program ? locate(program, offsets) : compile({ ...folder, [SOURCE]: widenLong(source) }));
  };
}

/**
 * @param {Tree} folder
 * @returns {Compiled}
 */
function compile(folder) {
  const { made, printed } = run(clang.runClang, COMMAND, folder);
  if (!made) return { errors: printed.replaceAll(`./${SOURCE}`, SOURCE) };
  return { program: /** @type {Uint8Array<ArrayBuffer>} */ (made[PROGRAM]), places: {} };
}

/**
 * @param {Uint8Array} program
 * @param {number[]} offsets
 */
function locate(program, offsets) {
  const addr2line = (/** @type {string[]} */ words) => run(clang.runLLVM, ["addr2line", "-e", PROGRAM, ...words], { [PROGRAM]: program }).printed;
  return readPlaces(program, offsets, addr2line);
}

/**
 * @param {Command} command
 * @param {string[]} words
 * @param {Tree} folder
 * @returns {{made: Tree | null, printed: string}} `made` is null if it failed.
 */
function run(command, words, folder) {
  const decoder = new TextDecoder();
  let printed = "";
  const print = (/** @type {Uint8Array | null} */ bytes) => {
    if (bytes) printed += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = command(words, folder, { stdout: print, stderr: print, decodeASCII: false, synchronously: true });
    return { made: /** @type {Tree} */ (made), printed };
  } catch (error) {
    if (error instanceof clang.Exit) return { made: null, printed };
    throw error;
  }
}
