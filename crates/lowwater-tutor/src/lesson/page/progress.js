// How far the learner has got on each screen. It outlasts a reload and a change of language. Each dungeon has its own,
// so that another's answers are not given away, and the last few are kept for a learner who goes back.
import { writePlace } from "./place.js";

/** @typedef {{isDone?: boolean, step?: number, start?: string, route?: import("./boards.js").Cell[]}} ScreenState */

const PROGRESS_KEY = "lowwater-progress";
const DUNGEONS_KEPT = 10;

/** Each dungeon's screens, with the latest dungeon last. @returns {Map<string, Record<string, ScreenState>>} */
function storedProgress() {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(PROGRESS_KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

export function openProgress() {
  const byDungeon = storedProgress();
  /** @type {Record<string, ScreenState>} */
  let screens = {};
  return {
    /** @param {string} dungeon */
    turnTo(dungeon) {
      screens = byDungeon.get(dungeon) ?? {};
      byDungeon.delete(dungeon);
      byDungeon.set(dungeon, screens);
      for (const old of [...byDungeon.keys()].slice(0, -DUNGEONS_KEPT)) byDungeon.delete(old);
    },
    /** @type {(place: import("./place.js").Place) => ScreenState} */
    of: (place) => (screens[writePlace(place)] ??= {}),
    save() {
      try {
        sessionStorage.setItem(PROGRESS_KEY, JSON.stringify([...byDungeon]));
      } catch {
        // Storage is switched off, so a reload starts the screen again.
      }
    },
  };
}
