// Undo and Redo. A number that is being typed is a draft, so that it becomes one step and not one for each digit.
import { isSame } from "./grids.js";

/** @typedef {import("./grids.js").Grid} Grid */
/** @typedef {"edited" | "replaced"} Change Some cells or the size changed, or this is another dungeon altogether. */
/** @typedef {{grid: Grid, change: Change}} Step A dungeon, and the change that led to it. */

export function createHistory() {
  /** @type {Step[]} The last is the present. The first cannot be undone. */
  const done = [];
  /** @type {Step[]} */
  let undone = [];
  /** @type {?Grid} */
  let draft = null;

  const settled = () => done.at(-1)?.grid ?? [];

  /** @type {(grid: Grid, change: Change) => boolean} Says whether anything changed. */
  function commit(grid, change) {
    draft = null;
    if (isSame(grid, settled())) return false;
    done.push({ grid, change });
    undone = [];
    return true;
  }

  /** @type {(from: Step[], to: Step[]) => Change} */
  function moveStep(from, to) {
    const step = /** @type {Step} */ (from.pop());
    to.push(step);
    return step.change;
  }

  return {
    /** The dungeon, with what is being typed. */
    grid: () => draft ?? settled(),
    /** The dungeon before the typing began. */
    settled,
    /** @param {Grid} grid */
    setDraft(grid) {
      draft = isSame(grid, settled()) ? null : grid;
    },
    commit,
    canUndo: () => draft !== null || done.length > 1,
    canRedo: () => draft === null && undone.length > 0,
    undo: () => (done.length > 1 ? moveStep(done, undone) : null),
    redo: () => (undone.length > 0 ? moveStep(undone, done) : null),
  };
}

/**
 * Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, or the same with ⌘. They work wherever the focus is while the cells are shown,
 * except in other fields of text, which have their own.
 * @param {HTMLElement} cells
 * @param {HTMLElement} root The editor, whose own fields of numbers are not such other fields.
 * @param {(direction: "undo" | "redo") => void} travel
 */
export function listenForUndoKeys(cells, root, travel) {
  /** @type {(target: ?EventTarget) => boolean} */
  const isOwnField = (target) => target instanceof HTMLInputElement && root.contains(target);

  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
    const isInField = event.target instanceof Element && event.target.closest("input, textarea, [contenteditable]");
    if ((isInField && !isOwnField(event.target)) || !cells.checkVisibility()) return;
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  // The browser's own undo, from its menu, would put back a field's old text behind the history's back.
  root.addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history") && isOwnField(event.target)) event.preventDefault();
  });
}
