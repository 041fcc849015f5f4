// Calls into the Rust of crates/lowwater-web.

/**
 * @typedef {(request: object) => any} Rust Answers a request, or throws an Error with a message for the user.
 * @typedef {{memory: WebAssembly.Memory, lowwater_buffer: (len: number) => number, lowwater_answer: () => number}} Exports
 */

/**
 * @param {WebAssembly.Module} module
 * @param {(question: any) => unknown} [host] Answers the judge's questions. Only a check asks any.
 * @returns {Promise<Rust>}
 */
export async function startRust(module, host) {
  let hostReply = new Uint8Array();
  const lowwater = {
    ask_host: (/** @type {number} */ address, /** @type {number} */ length) => {
      const question = JSON.parse(new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, address, length)));
      hostReply = new TextEncoder().encode(JSON.stringify(host?.(question) ?? null));
      return hostReply.length;
    },
    take_reply: (/** @type {number} */ address) => new Uint8Array(wasm.memory.buffer).set(hostReply, address),
  };
  const wasm = /** @type {Exports} */ (/** @type {unknown} */ ((await WebAssembly.instantiate(module, { lowwater })).exports));
  /** @param {number} length */
  const buffer = (length) => {
    // This call may grow the memory, so it comes before the view is made.
    const address = wasm.lowwater_buffer(length);
    return new Uint8Array(wasm.memory.buffer, address, length);
  };
  return (request) => {
    const bytes = new TextEncoder().encode(JSON.stringify(request));
    buffer(bytes.length).set(bytes);
    const reply = JSON.parse(new TextDecoder().decode(buffer(wasm.lowwater_answer())));
    if ("error" in reply) throw new Error(reply.error);
    return reply.ok;
  };
}
