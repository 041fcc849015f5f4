// What the page shows, as an address: #grid=1,-3,3_0,-2,0&lang=zh&view=forward&screen=3.
// It is all in the fragment, which a browser does not send to the host.
import { readPlace, writePlace } from "../../crates/lowwater-tutor/src/lesson/page/place.js";
import { preferredLanguage } from "./language.js";

/** @import {Chapter, Place} from "../../crates/lowwater-tutor/src/lesson/page/place.js" */
/** @typedef {number[][]} Grid */
/** @typedef {{grid: Grid, language: import("./words.js").Language, place: Place}} Shown */

const addressFields = () => new URLSearchParams(location.hash.slice(1));

/** @type {(shown: Shown) => string} */
export function writeAddress({ grid, language, place }) {
  // The grid does not come last, because chat programs take some last characters for punctuation.
  return `#grid=${grid.join("_")}&lang=${language}&${writePlace(place)}`;
}

/** @returns {Shown["language"]} */
export function readLanguage() {
  return /^zh/i.test(addressFields().get("lang") ?? preferredLanguage()) ? "zh" : "en";
}

/**
 * The grid comes back as text, for the reader to judge. It may also be written as LeetCode writes it.
 * @param {Chapter[]} chapters
 * @returns {Omit<Shown, "grid"> & {gridText: ?string}}
 */
export function readAddress(chapters) {
  const fields = addressFields();
  const grid = fields.get("grid");
  return {
    gridText: grid === null || grid.startsWith("[") ? grid : `[[${grid.replaceAll("_", "],[")}]]`,
    language: readLanguage(),
    place: readPlace(fields, chapters),
  };
}
