// Where a key leads among the cells, as in a spreadsheet.

/** @typedef {import("./grids.js").Place} Place */
/** @typedef {import("./grids.js").Size} Size */

/**
 * The next or the previous cell in reading order, if there is one.
 * @type {(from: Place, size: Size, by: number) => ?Place}
 */
function alongRows({ row, col }, { rows, cols }, by) {
  const index = row * cols + col + by;
  return index >= 0 && index < rows * cols ? { row: Math.floor(index / cols), col: index % cols } : null;
}

/**
 * The same, but down each column and then to the top of the next.
 * @type {(from: Place, size: Size, by: number) => ?Place}
 */
function alongColumns({ row, col }, { rows, cols }, by) {
  const turned = alongRows({ row: col, col: row }, { rows: cols, cols: rows }, by);
  return turned && { row: turned.col, col: turned.row };
}

export function createKeys() {
  /** @type {?number} The column in which the present run of Tabs began. Enter goes back to it. */
  let firstTabbedCol = null;
  /** After Escape, Tab leaves the cells, of which there may be 1600. */
  let isLeaving = false;

  /** @type {(event: KeyboardEvent, from: Place, size: Size) => ?Place} */
  function destination(event, from, size) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const { row, col } = from;
    const by = event.shiftKey ? -1 : 1;
    if (event.key === "Tab") return isLeaving ? null : alongRows(from, size, by);
    if (event.key === "Enter" && firstTabbedCol !== null && !event.shiftKey) {
      return row + 1 < size.rows ? { row: row + 1, col: firstTabbedCol } : from;
    }
    if (event.key === "Enter") return alongColumns(from, size, by) ?? from;
    if (event.shiftKey) return null;
    if (event.key === "ArrowUp") return { row: Math.max(row - 1, 0), col };
    if (event.key === "ArrowDown") return { row: Math.min(row + 1, size.rows - 1), col };
    // Within the text, these two move the caret.
    if (event.key === "ArrowLeft" && input.selectionStart === 0) return { row, col: Math.max(col - 1, 0) };
    if (event.key === "ArrowRight" && input.selectionEnd === input.value.length) return { row, col: Math.min(col + 1, size.cols - 1) };
    return null;
  }

  function reset() {
    firstTabbedCol = null;
    isLeaving = false;
  }

  return {
    /** Forgets the keys so far, as when the learner clicks a cell. */
    reset,
    /**
     * The cell that a key leads to, or null if the key is left to the browser.
     * @type {(event: KeyboardEvent, from: Place, size: Size) => ?Place}
     */
    press(event, from, size) {
      if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.key === "Shift") return null;
      const to = destination(event, from, size);
      // An Escape that took back some typing has done its job.
      isLeaving = event.key === "Escape" && !event.defaultPrevented;
      if (event.key === "Tab" && to) firstTabbedCol = Math.min(firstTabbedCol ?? from.col, to.col);
      else if (event.key === "Tab" || to) reset();
      return to;
    },
  };
}
