// Shows the lesson on the current dungeon, and keeps the learner's place in it.
import { mountLesson } from "../../crates/lowwater-tutor/src/lesson/player.js";

/** @typedef {ReturnType<ReturnType<typeof mountLesson>["state"]>} LessonState */

const PLACE_KEY = "lowwater-lesson";

/** @returns {{grid?: string, state?: LessonState}} */
function savedPlace() {
  try {
    return JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? "{}");
  } catch {
    return {};
  }
}

/** @type {(place: {grid?: string, state?: LessonState}) => void} */
function savePlace(place) {
  try {
    sessionStorage.setItem(PLACE_KEY, JSON.stringify(place));
  } catch {
    // Storage is switched off, so a reload starts the lesson again.
  }
}

/**
 * @param {HTMLElement} root
 * @param {import("./rust.js").Rust} rust
 */
export function mountLessonView(root, rust) {
  /** @type {?ReturnType<typeof mountLesson>} */
  let player = null;
  let place = savedPlace();

  function close() {
    if (!player) return;
    place.state = player.state();
    player.destroy();
    player = null;
  }

  return {
    close,
    /**
     * @param {import("./address.js").Grid} grid
     * @param {import("./words.js").Language} language
     * @param {boolean} isEdit The dungeon was only edited, so the lesson stays where it was.
     */
    show(grid, language, isEdit) {
      close();
      const key = JSON.stringify(grid);
      // A new dungeon is a new question, whose answer is not given away.
      place = { grid: key, state: isEdit || key === place.grid ? place.state : { ...place.state, revealed: false } };
      savePlace(place);
      const { body, player: data } = rust({ grid: { lesson: { grid, language } } });
      // The lesson's own HTML, in which the learner has written nothing but numbers.
      root.innerHTML = body;
      const loadMethod = (/** @type {string} */ name) => JSON.parse(rust({ grid: { method: { grid, language, name } } }));
      player = mountLesson(root, JSON.parse(data), loadMethod, {
        state: place.state,
        onChange: (state) => savePlace({ grid: key, state }),
        loadPart: (id) => rust({ grid: { part: { grid, language, id } } }),
      });
    },
  };
}
