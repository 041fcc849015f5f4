// Limits on a solution's memory. A browser gives a worker none, and ends the whole tab when its heap is full.

/** A hundred items for each cell of the largest grid. */
const MAX_LENGTH = 4_000_000;
/** The items that one call may fill in, over all of its arrays. */
const MAX_FILLED = 50_000_000;
const MAX_WASM_BYTES = 512 * 2 ** 20;

/**
 * Makes the usual ways of growing a JavaScript array without end throw instead.
 * @returns {() => void} Starts the count for a new call.
 */
export function guardMemory() {
  const { push, fill } = Array.prototype;
  const full = (/** @type {string} */ message) => Object.assign(new Error(message), { name: "MemoryError" });
  let filled = 0;
  Array.prototype.push = function (/** @type {unknown[]} */ ...items) {
    if (this.length >= MAX_LENGTH) throw full(`an array has grown to ${this.length} items`);
    return push.apply(this, items);
  };
  Array.prototype.fill = function (/** @type {[unknown, number?, number?]} */ ...parameters) {
    filled += this.length;
    if (filled > MAX_FILLED) throw full(`arrays of ${filled} items in all were filled`);
    return fill.apply(this, parameters);
  };
  return () => {
    filled = 0;
  };
}

/** Refuses to let Python's heap grow past the limit, which Python raises as a MemoryError. */
export function guardWasmMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MAX_WASM_BYTES) throw new RangeError("the memory limit is reached");
    return grow.call(this, pages);
  };
}
