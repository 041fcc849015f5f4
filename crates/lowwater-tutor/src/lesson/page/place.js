// A place in the course, and its form in an address: view=forward&screen=3.

/** @typedef {{chapter: string, screen: number}} Place Screens are counted from 0 here, and from 1 in an address. */
/** @typedef {{id: string, number: ?number, title: string, screens: string[]}} Chapter */
/** @typedef {Record<string, string>} Words */
/** @typedef {{chapters: Chapter[], words: Words, code: string, sprites: string}} Outline The parsed `outline_json`. */

/**
 * An address that names no chapter, or a screen that there is not, leads to the nearest beginning.
 * @type {(fields: URLSearchParams, chapters: Chapter[]) => Place}
 */
export function readPlace(fields, chapters) {
  const chapter = chapters.find(({ id }) => id === fields.get("view")) ?? chapters[0];
  const screen = Number(fields.get("screen")) - 1;
  return { chapter: chapter.id, screen: screen in chapter.screens ? screen : 0 };
}

/** @type {(place: Place) => string} */
export const writePlace = ({ chapter, screen }) => (screen === 0 ? `view=${chapter}` : `view=${chapter}&screen=${screen + 1}`);
