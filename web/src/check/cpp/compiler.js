// The page's side of compiling C++. Clang is several times as quick once the browser has optimised it, so its
// sandbox is kept from one check to the next. No solution ever runs there.

import { Sandbox } from "../../sandbox/sandbox.js";

/** @import {Contents} from "../checker.js" */
/** @import {Compiled, Program} from "../protocol.js" */

/** Long enough for a slow phone. A browser that ends the sandbox for want of memory says nothing. */
const PATIENCE_MS = 180_000;

export class Compiler {
  /** @type {Sandbox | null} */
  #sandbox = null;
  /** @type {{source: string, compiled: Compiled} | null} */
  #last = null;
  #contents;

  /** @param {Contents} contents compiler.worker.js, and clang's files. */
  constructor(contents) {
    this.#contents = contents;
  }

  /**
   * @param {string} source
   * @param {AbortSignal} signal
   * @returns {Promise<Compiled>}
   */
  async compile(source, signal) {
    if (this.#last?.source !== source) this.#last = { source, compiled: await this.#ask({ source }, signal) };
    return this.#last.compiled;
  }

  /**
   * Adds to what is known of the program's places.
   * @param {Program} compiled
   * @param {number[]} offsets
   * @param {AbortSignal} signal
   */
  async locate({ program, places }, offsets, signal) {
    Object.assign(places, await this.#ask({ program, offsets }, signal));
  }

  /**
   * @param {object} request
   * @param {AbortSignal} signal
   */
  async #ask(request, signal) {
    // A solution that fills its heap may have taken this sandbox's process with it.
    if (await this.#sandbox?.hasCrashed()) this.#close();
    signal.throwIfAborted();
    const sandbox = (this.#sandbox ??= new Sandbox(this.#contents.program, this.#contents.files));

    /** @type {PromiseWithResolvers<any>} */
    const { promise, resolve, reject } = Promise.withResolvers();
    const timer = setTimeout(reject, PATIENCE_MS, new Error("compiling took too long"));
    signal.addEventListener("abort", () => reject(signal.reason));
    sandbox.failure.then(reject);
    sandbox.port.onmessage = ({ data }) => resolve(data);
    sandbox.port.postMessage(request);
    try {
      return await promise;
    } catch (error) {
      this.#close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  #close() {
    this.#sandbox?.close();
    this.#sandbox = null;
  }
}
