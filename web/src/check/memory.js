// Limits on a solution's memory. A browser gives a worker none, and ends its process when its heap is full. That
// process may be the page's own, and in any case its end does not tell which line was at fault.

/** A hundred items for each cell of the largest grid. */
const MAX_LENGTH = 4_000_000;
/** The items that one call may make, and that it may fill in, over all of its arrays. */
const MAX_ITEMS = 50_000_000;
/** A longer `new Array(length)` is sparse, and takes no memory until it is used. */
const MAX_DENSE_LENGTH = 2 ** 25;
const TYPED_ARRAYS = /** @type {const} */ ([
  "Int8Array", "Int16Array", "Int32Array", "BigInt64Array", "Float32Array", "Float64Array",
  "Uint8Array", "Uint16Array", "Uint32Array", "BigUint64Array", "Uint8ClampedArray",
]);
const MAX_WASM_BYTES = 512 * 2 ** 20;

/**
 * Makes the usual ways of making or growing JavaScript arrays without end throw instead.
 * @returns {() => void} Starts the count for a new call.
 */
export function guardMemory() {
  const { push, fill } = Array.prototype;
  const full = (/** @type {string} */ message) => Object.assign(new Error(message), { name: "MemoryError" });
  let made = 0;
  let filled = 0;
  const countMade = (/** @type {number} */ length) => {
    made += length;
    if (made > MAX_ITEMS) throw full(`arrays of ${made} items in all were made`);
  };
  watchConstructor("Array", (length) => length <= MAX_DENSE_LENGTH && countMade(length));
  for (const name of TYPED_ARRAYS) watchConstructor(name, countMade);
  Array.prototype.push = function (/** @type {unknown[]} */ ...items) {
    if (this.length >= MAX_LENGTH) throw full(`an array has grown to ${this.length} items`);
    return push.apply(this, items);
  };
  Array.prototype.fill = function (/** @type {[unknown, number?, number?]} */ ...parameters) {
    filled += this.length;
    if (filled > MAX_ITEMS) throw full(`arrays of ${filled} items in all were filled`);
    return fill.apply(this, parameters);
  };
  return () => {
    made = 0;
    filled = 0;
  };
}

/**
 * Replaces a global constructor by one that first tells the length that it is asked for.
 * @param {"Array" | typeof TYPED_ARRAYS[number]} name
 * @param {(length: number) => void} onLength
 */
function watchConstructor(name, onLength) {
  /** @type {Function} */
  const native = globalThis[name];
  const tell = (/** @type {unknown[]} */ parameters) => {
    const [length] = parameters;
    if (parameters.length === 1 && typeof length === "number" && length > 0) onLength(length);
  };
  /** @type {Function} */
  const watched = new Proxy(native, {
    apply(_native, self, parameters) {
      tell(parameters);
      return Reflect.apply(native, self, parameters);
    },
    construct(_native, parameters, subclass) {
      tell(parameters);
      return Reflect.construct(native, parameters, subclass === watched ? native : subclass);
    },
    // `slice` and `map` make their arrays through the species. Most are soon dropped, so they are not counted.
    get: (_native, key, receiver) => Reflect.get(native, key, receiver === watched ? native : receiver),
  });
  // So that `[].constructor === Array` still holds.
  native.prototype.constructor = watched;
  Reflect.set(globalThis, name, watched);
}

/** Refuses to let Python's heap grow past the limit, which Python raises as a MemoryError. */
export function guardWasmMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MAX_WASM_BYTES) throw new RangeError("the memory limit is reached");
    return grow.call(this, pages);
  };
}
