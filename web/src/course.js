// Fetches the course from the Rust, one screen at a time, so that an edit computes only what is shown.

/** @typedef {import("./words.js").Language} Language */
/** @typedef {import("../../crates/lowwater-tutor/src/lesson/page/course.js").Source} Source */

/** @param {import("./rust.js").Rust} rust */
export function openCourse(rust) {
  /** @type {(language: Language) => Source["outline"]} */
  const fetchOutline = (language) => JSON.parse(rust({ course: { outline: { language } } }));
  const outlines = { en: fetchOutline("en"), zh: fetchOutline("zh") };
  return {
    /** Their ids and their screens are the same in both languages. */
    chapters: outlines.en.chapters,
    /** @type {(grid: import("./address.js").Grid, language: Language) => Source} */
    on: (grid, language) => ({
      dungeon: JSON.stringify(grid),
      outline: outlines[language],
      screen: (place) => JSON.parse(rust({ course: { screen: { grid, language, ...place } } })),
      sheet: (sheet) => rust({ course: { sheet: { grid, language, sheet } } }),
    }),
  };
}
