// The `console` that a JavaScript solution prints to.

const MAX_DEPTH = 3;
const MAX_ITEMS = 1000;

/**
 * @param {((text: string) => void) | null} print Null if nothing is to be kept.
 * @returns {Console}
 */
export function printingConsole(print) {
  const log = (/** @type {unknown[]} */ ...values) => print?.(values.map((value) => show(value, 0)).join(" ") + "\n");
  return { ...console, log, table: log, debug: log, info: log, dir: log, warn: log, error: log };
}

/**
 * A value as text. A table gets a line for each row.
 * @param {unknown} value
 * @param {number} depth
 * @returns {string}
 */
function show(value, depth) {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth === MAX_DEPTH) return "…";
  const isList = Symbol.iterator in value;
  const items = [];
  for (const item of isList ? /** @type {Iterable<any>} */ (value) : Object.entries(value)) {
    if (items.length === MAX_ITEMS) {
      items.push("…");
      break;
    }
    items.push(isList ? show(item, depth + 1) : `${item[0]}: ${show(item[1], depth + 1)}`);
  }
  if (!isList) return `{${items.join(", ")}}`;
  return `[${items.join(depth === 0 && items[0]?.startsWith("[") ? ",\n " : ", ")}]`;
}
