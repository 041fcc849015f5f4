// What the page shows, as an address: #grid=1,-3,3_0,-2,0&lang=zh&view=check.
// It is all in the fragment, which a browser does not send to the host.

/** @typedef {number[][]} Grid */
/** @typedef {{grid: Grid, language: import("./words.js").Language, view: "lesson" | "check"}} Shown */

/** @type {(shown: Shown) => string} */
export function writeAddress({ grid, language, view }) {
  // The grid does not come last, because chat programs take some last characters for punctuation.
  return `#grid=${grid.join("_")}&lang=${language}${view === "check" ? "&view=check" : ""}`;
}

/**
 * The grid comes back as text, for the reader to judge. It may also be written as LeetCode writes it.
 * @returns {Omit<Shown, "grid"> & {gridText: ?string}}
 */
export function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const grid = fields.get("grid");
  return {
    gridText: grid === null || grid.startsWith("[") ? grid : `[[${grid.replaceAll("_", "],[")}]]`,
    language: /^zh/i.test(fields.get("lang") ?? navigator.language) ? "zh" : "en",
    view: fields.get("view") === "check" ? "check" : "lesson",
  };
}
