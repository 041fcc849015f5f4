// Runs a compiled C++ solution in this worker.

import { ConsoleStdout, File, OpenFile, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";

import { offsetsIn } from "./places.js";

/** @import {Compiled, Exception, Grid, Interpreter, Outcome} from "../protocol.js" */
/** @import {Place} from "./places.js" */
/**
 * @typedef {object} Exports Those of precompiled.hpp, and the linker's.
 * @property {(isKept: boolean) => void} keep_output
 * @property {(rows: number, cols: number) => bigint} answer
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __stack_pointer
 */

/** A trap may lie this deep in the standard library, below the solution's line. */
const STACK_TRACE_FRAMES = 50;
/** A failed assertion's message fits in this. */
const HELD_CHARACTERS = 1000;

/**
 * @param {Compiled} compiled
 * @param {(offsets: number[]) => void} askPage It ends this sandbox, and starts one that knows those places.
 * @returns {Promise<Interpreter>}
 */
export async function startCpp(compiled, askPage) {
  if ("errors" in compiled) {
    const fail = () => ({ exception: { name: "CompileError", message: compiled.errors, line: null } });
    return { grace: 0, isBroken: () => false, load: fail, answer: fail };
  }
  Object.assign(Error, { stackTraceLimit: STACK_TRACE_FRAMES });
  /** @type {(stack: string) => Place} */
  const placeOf = (stack) => {
    const offsets = offsetsIn(stack);
    const frames = offsets.map((offset) => compiled.places[offset]);
    if (!frames.every(Boolean)) askPage(offsets);
    return { line: frames.find((frame) => frame?.line)?.line ?? null, reason: frames[0]?.reason ?? null };
  };
  return interpreterOf(await WebAssembly.compile(compiled.program), placeOf);
}

/**
 * @param {WebAssembly.Module} module
 * @param {(stack: string) => Place} placeOf
 * @returns {Interpreter}
 */
function interpreterOf(module, placeOf) {
  /** @type {Exports} */
  let program;
  /** @type {Grid} */
  let currentGrid;
  /** @type {HeldText} */
  let stderr;

  /** @type {(error: Error) => Exception} */
  function describe(error) {
    const { reason, line } = placeOf(String(error.stack));
    const runtimeError = (/** @type {string} */ message) => ({ name: "RuntimeError", message, line });
    if (error instanceof WASIProcExit) return runtimeError(`it called exit(${error.code})`);
    // The browser's own stack has overflowed.
    if (!(error instanceof WebAssembly.RuntimeError)) return { name: error.name, message: error.message, line };
    // The stack in the program's memory grows down towards 0.
    if (program.__stack_pointer.value < 0) return runtimeError("stack overflow");
    if (reason) return runtimeError(`undefined behaviour: ${reason}`);
    if (!/\babort\b/.test(String(error.stack))) return runtimeError("bad memory access");
    // The standard library begins with its own file and line, which mean nothing to a learner.
    return runtimeError(stderr.takeLastLine().replace(/^\/usr\/.*? failed: /, "") || "it called abort()");
  }

  /** @type {(step: () => string) => Outcome} */
  function caught(step) {
    try {
      return { answer: step() };
    } catch (error) {
      return { exception: describe(/** @type {Error} */ (error)) };
    } finally {
      stderr.flush();
    }
  }

  return {
    grace: 100,
    isBroken: () => false,
    load(_prepared, purpose, print) {
      const stdin = new OpenFile(new File([]));
      stderr = new HeldText(print);
      const wasi = new WASI([], [], [stdin, textStream(print), textStream((text) => stderr.write(text))], { debug: false });
      const lowwater = {
        gain: (/** @type {number} */ row, /** @type {number} */ col) => currentGrid[row][col],
      };
      const { exports } = new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport, lowwater });
      program = /** @type {Exports} */ (/** @type {unknown} */ (exports));
      return caught(() => {
        wasi.initialize({ exports: program });
        program.keep_output(purpose === "observing");
        return "";
      });
    },
    answer(grid) {
      currentGrid = grid;
      return caught(() => String(program.answer(grid.length, grid[0].length)));
    },
  };
}

/** @param {(text: string) => void} onText */
function textStream(onText) {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => onText(decoder.decode(bytes, { stream: true })));
}

/** Passes text on late, so that its last line can be taken back. That of standard error says why a program aborted. */
class HeldText {
  #held = "";
  #print;

  /** @param {(text: string) => void} print */
  constructor(print) {
    this.#print = print;
  }

  /** @param {string} text */
  write(text) {
    const all = this.#held + text;
    this.#held = all.slice(-HELD_CHARACTERS);
    if (all.length > HELD_CHARACTERS) this.#print(all.slice(0, -HELD_CHARACTERS));
  }

  takeLastLine() {
    const lines = this.#held.trimEnd().split("\n");
    const last = lines.pop() ?? "";
    this.#held = lines.join("\n");
    return last;
  }

  flush() {
    if (this.#held) this.#print(this.#held);
    this.#held = "";
  }
}
