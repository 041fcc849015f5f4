// Grids as values. None is ever changed in place, so the steps of the history can share their rows.

/** @typedef {number[][]} Grid */
/** @typedef {{row: number, col: number}} Place */
/** @typedef {{rows: number, cols: number}} Size */

/** @type {(grid: Grid) => Size} */
export const sizeOf = (grid) => ({ rows: grid.length, cols: grid[0]?.length ?? 0 });

/** @type {(a: Grid, b: Grid) => boolean} */
export const isSame = (a, b) => a === b || a.join("_") === b.join("_");

/** @type {(grid: Grid, place: Place, gain: number) => Grid} */
export const withCell = (grid, { row, col }, gain) => grid.with(row, grid[row].with(col, gain));

/** @type {(size: Size, gainAt: (row: number, col: number) => number) => Grid} */
const gridOf = ({ rows, cols }, gainAt) => Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => gainAt(row, col)));

/**
 * The grid, cut or padded with zeros at the bottom and the right.
 * @type {(grid: Grid, size: Size) => Grid}
 */
export const resized = (grid, size) => gridOf(size, (row, col) => grid[row]?.[col] ?? 0);

/**
 * The grid with `range` laid over it from `corner` on. It grows to hold the range.
 * @type {(grid: Grid, range: Grid, corner: Place) => Grid}
 */
export function filled(grid, range, corner) {
  const rows = Math.max(grid.length, corner.row + range.length);
  const cols = Math.max(grid[0].length, corner.col + range[0].length);
  return gridOf({ rows, cols }, (row, col) => range[row - corner.row]?.[col - corner.col] ?? grid[row]?.[col] ?? 0);
}

/**
 * The first cell of `grid`, in reading order, that `other` lacks or holds another number in.
 * @type {(grid: Grid, other: Grid) => ?Place}
 */
export function firstDifference(grid, other) {
  for (const [row, gains] of grid.entries()) {
    const col = gains.findIndex((gain, col) => gain !== other[row]?.[col]);
    if (col >= 0) return { row, col };
  }
  return null;
}
