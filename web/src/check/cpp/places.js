// Finds why and where a C++ program stopped. A browser's stack trace gives offsets in the program's file, and its
// debug information says what lies at each.

/**
 * @typedef {object} Place
 * @property {number | null} line The solution's line that it was compiled from, or inlined into.
 * @property {string | null} reason What has gone wrong, if it is the trap of a sanitizer's check.
 */
/** @typedef {Record<number, Place>} Places By their offsets. */

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/**
 * @param {Uint8Array} program
 * @param {number[]} offsets
 * @param {(words: string[]) => string} addr2line Runs that tool on the program.
 * @returns {Places}
 */
export function readPlaces(program, offsets, addr2line) {
  // Debug information counts its addresses from the start of the code.
  const start = codeStart(program);
  const addresses = offsets.map((offset) => `0x${(offset - start).toString(16)}`);
  // For each address: a line with it, and then each inlined function's name and place, the innermost first.
  const described = addr2line(["--addresses", "--functions", "--inlines", ...addresses]).split(/^(?=0x)/m);
  const placeOf = (frames = "") => ({
    line: Number(frames.match(/solution\.cpp:([1-9]\d*)/)?.[1]) || null,
    // Clang records a check's reason as the name of a function that is inlined at its trap.
    reason: frames.match(/^__clang_trap_msg\$.*?\$(.*)/m)?.[1] ?? null,
  });
  return Object.fromEntries(offsets.map((offset, index) => [offset, placeOf(described[index])]));
}

/**
 * The offsets of the innermost calls. Below them come JavaScript's, and then the judge's.
 * @param {string} stack
 */
export function offsetsIn(stack) {
  const offsets = [];
  for (const frame of stack.split("\n")) {
    const offset = frame.match(/wasm-function\[\d+\]:(0x[\da-f]+)/)?.[1];
    if (offset) offsets.push(Number(offset));
    else if (offsets.length > 0) break;
  }
  return [...new Set(offsets)];
}

/**
 * Each section of a WebAssembly file is a byte for its kind, its length in groups of seven bits, and its content.
 * @param {Uint8Array} program
 */
function codeStart(program) {
  let at = HEADER_BYTES;
  while (at < program.length) {
    const kind = program[at++];
    let length = 0;
    let shift = 0;
    do {
      length |= (program[at] & 0x7f) << shift;
      shift += 7;
    } while (program[at++] & 0x80);
    if (kind === CODE_SECTION) break;
    at += length;
  }
  return at;
}
