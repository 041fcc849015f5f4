// The table of inputs in which the dungeon is typed. An edit touches only the cells that changed.
import { create } from "../dom.js";
import { firstDifference, sizeOf, withCell } from "./grids.js";
import { createKeys } from "./keys.js";
import { watchTyping, wholeNumber } from "./typing.js";
import { say } from "./words.js";

/** @typedef {import("./grids.js").Grid} Grid */
/** @typedef {import("./grids.js").Place} Place */

/** A dungeon with more rows or columns than this is drawn with small cells. */
const MAX_ROOMY_SIDE = 6;

/** @type {(input: HTMLElement) => Place} */
const placeOf = (input) => ({ row: Number(input.dataset.row), col: Number(input.dataset.col) });

/**
 * Adds or removes children at the end, so that those that stay keep the focus. The first child is a heading.
 * @type {(parent: Element, count: number, createChild: (index: number) => Element) => void}
 */
function fitChildren(parent, count, createChild) {
  while (parent.children.length > count + 1) parent.lastElementChild?.remove();
  for (let index = parent.children.length - 1; index < count; index++) parent.append(createChild(index));
}

/**
 * @param {HTMLTableElement} table It starts with one row, which holds the empty corner.
 * @param {import("./index.js").Limits} limits
 * @param {import("./typing.js").Draft} draft
 * @param {(text: string, corner: Place) => void} onPaste Takes any text but a single whole number.
 */
export function mountCells(table, limits, draft, onPaste) {
  const keys = createKeys();
  /** @type {Grid} */
  let shown = [];
  /** @type {import("./words.js").Language} */
  let language = "en";
  /** @type {Place} The one cell by which Tab enters the table. */
  let entry = { row: 0, col: 0 };

  /** @type {(place: Place) => HTMLInputElement} */
  const inputAt = ({ row, col }) => /** @type {HTMLInputElement} */ (table.rows[row + 1].cells[col + 1].firstChild);

  const typing = watchTyping(table, draft, {
    numberIn(input, grid) {
      const { row, col } = placeOf(input);
      return grid[row][col];
    },
    apply(input, grid) {
      const place = placeOf(input);
      const gain = input.value.trim() === "" ? 0 : wholeNumber(input.value);
      if (gain !== null && Math.abs(gain) <= limits.cell) return { grid: withCell(grid, place, gain) };
      const values = { ...place, kept: grid[place.row][place.col], most: limits.cell.toLocaleString("en") };
      return { fault: { sentences: [gain === null ? "badCell" : "hugeCell"], values, isFault: true } };
    },
  });

  /** @param {number} row */
  function createRow(row) {
    const line = create("tr");
    line.append(create("th", { scope: "row", textContent: `${row}` }));
    return line;
  }

  /** @param {Place} place */
  function createCell(place) {
    // No numeric keypad is asked for, since an iPhone's has no minus sign.
    const input = create("input", { ariaLabel: say(language, "cell", place), tabIndex: -1, autocomplete: "off", spellcheck: false });
    Object.assign(input.dataset, place);
    const cell = create("td");
    cell.append(input);
    return cell;
  }

  /** @param {import("./grids.js").Size} size */
  function fitTable({ rows, cols }) {
    const hadFocus = table.contains(document.activeElement);
    fitChildren(table.tBodies[0], rows, createRow);
    const [header, ...lines] = table.rows;
    fitChildren(header, cols, (col) => create("th", { scope: "col", textContent: `${col}` }));
    lines.forEach((line, row) => fitChildren(line, cols, (col) => createCell({ row, col })));
    table.classList.toggle("small-cells", Math.max(rows, cols) > MAX_ROOMY_SIDE);
    entry = { row: Math.min(entry.row, rows - 1), col: Math.min(entry.col, cols - 1) };
    inputAt(entry).tabIndex = 0;
    if (hadFocus) inputAt(entry).focus();
  }

  /** @param {Place} place */
  function moveTo(place) {
    typing.finish();
    inputAt(place).focus();
    inputAt(place).select();
  }

  /** @type {<Type extends keyof HTMLElementEventMap>(type: Type, listener: (place: Place, event: HTMLElementEventMap[Type]) => void) => void} */
  const listen = (type, listener) => table.addEventListener(type, (event) => event.target instanceof HTMLInputElement && listener(placeOf(event.target), event));

  listen("focusin", (place) => {
    inputAt(entry).tabIndex = -1;
    entry = place;
    inputAt(entry).tabIndex = 0;
  });
  listen("pointerdown", keys.reset);
  listen("keydown", (place, event) => {
    const destination = keys.press(event, place, sizeOf(shown));
    if (!destination) return;
    event.preventDefault();
    moveTo(destination);
  });
  listen("paste", (place, event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (wholeNumber(text) !== null) return;
    event.preventDefault();
    typing.finish();
    onPaste(text, place);
    inputAt(entry).select();
  });

  return {
    finishTyping: typing.finish,
    /** @param {import("./words.js").Language} newLanguage */
    translate(newLanguage) {
      language = newLanguage;
      for (const input of table.querySelectorAll("input")) input.ariaLabel = say(language, "cell", placeOf(input));
    },
    /** @param {Grid} grid */
    show(grid) {
      if (grid.length !== shown.length || grid[0].length !== shown[0].length) fitTable(sizeOf(grid));
      grid.forEach((gains, row) => gains.forEach((gain, col) => {
        if (gain === shown[row]?.[col]) return;
        const input = inputAt({ row, col });
        typing.write(input, gain);
        input.className = gain < 0 ? "hurts" : gain > 0 ? "heals" : "";
      }));
      shown = grid;
      table.style.setProperty("--characters", `${Math.max(...grid.flat().map((gain) => `${gain}`.length))}`);
    },
    /** @param {Grid} before Goes to the first cell that differs from this, if the learner is among the cells. */
    revealChange(before) {
      if (table.contains(document.activeElement)) moveTo(firstDifference(shown, before) ?? entry);
    },
  };
}
