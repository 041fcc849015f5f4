// The table of inputs in which the dungeon is typed. It is one tab stop, and arrow keys move within it.
import { create } from "./dom.js";
import { say } from "./words.js";

/** @typedef {import("./address.js").Grid} Grid */
/**
 * @typedef {object} Handlers
 * @property {(text: string) => ?number} readCell
 * @property {(row: number, col: number, gain: number, isFirst: boolean) => void} onEdit `isFirst` since the cell took the focus.
 * @property {(row: number, col: number) => void} onBadCell
 * @property {(text: string) => void} onPasteGrid
 */

/**
 * @param {HTMLTableElement} table
 * @param {Handlers} handlers
 * @returns {(grid: Grid, language: import("./words.js").Language) => void} Shows a grid.
 */
export function mountCells(table, { readCell, onEdit, onBadCell, onPasteGrid }) {
  /** @type {HTMLInputElement[][]} */
  let inputs = [];
  /** @type {Grid} */
  let shown = [];
  let shape = "";
  /** @type {?{input: HTMLInputElement, gainBefore: number}} The cell that is being typed in. */
  let typing = null;
  let isReporting = false;

  /** @type {(input: HTMLInputElement) => [number, number]} */
  const placeOf = (input) => [Number(input.dataset.row), Number(input.dataset.col)];

  /** @type {(rows: number, cols: number, language: import("./words.js").Language) => void} */
  function build(rows, cols, language) {
    const header = create("tr");
    header.append(create("td"), ...Array.from({ length: cols }, (_, col) => create("th", { scope: "col", textContent: `${col}` })));
    table.replaceChildren(header);
    inputs = Array.from({ length: rows }, (_, row) => {
      const line = table.appendChild(create("tr"));
      line.append(create("th", { scope: "row", textContent: `${row}` }));
      return Array.from({ length: cols }, (_, col) => {
        // No numeric keypad is asked for, since an iPhone's has no minus sign.
        const input = create("input", { ariaLabel: say(language, "cell", { row, col }), tabIndex: row + col === 0 ? 0 : -1, autocomplete: "off", spellcheck: false });
        Object.assign(input.dataset, { row, col });
        return line.appendChild(create("td")).appendChild(input);
      });
    });
  }

  /** @type {(input: HTMLInputElement, gain: number) => void} */
  function report(input, gain) {
    const [row, col] = placeOf(input);
    if (gain === shown[row][col]) return;
    isReporting = true;
    onEdit(row, col, gain, shown[row][col] === typing?.gainBefore);
    isReporting = false;
  }

  /** Ends the typing in a cell. If it holds no number, or `undo` is set, it gets back the one that it had. */
  function finishTyping(undo = false) {
    if (!typing) return;
    const { input, gainBefore } = typing;
    const [row, col] = placeOf(input);
    const isBad = readCell(input.value) === null;
    if (isBad || undo) report(input, gainBefore);
    if (isBad && !undo) onBadCell(row, col);
    typing = null;
    input.value = `${shown[row][col]}`;
    input.ariaInvalid = null;
  }

  /** @type {<Type extends keyof HTMLElementEventMap>(type: Type, listener: (input: HTMLInputElement, event: HTMLElementEventMap[Type]) => void) => void} */
  const listen = (type, listener) => table.addEventListener(type, (event) => event.target instanceof HTMLInputElement && listener(event.target, event));

  listen("focusin", (input) => {
    table.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    input.tabIndex = 0;
    input.select();
  });
  listen("focusout", () => finishTyping());
  listen("input", (input) => {
    const [row, col] = placeOf(input);
    typing ??= { input, gainBefore: shown[row][col] };
    const gain = readCell(input.value);
    const isUnfinished = /^[-+]?$/.test(input.value);
    input.ariaInvalid = gain === null && !isUnfinished ? "true" : null;
    if (gain !== null) report(input, gain);
    else if (!isUnfinished) onBadCell(row, col);
  });
  listen("paste", (_, event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.trim() === "" || readCell(text) !== null) return;
    event.preventDefault();
    finishTyping();
    onPasteGrid(text);
  });
  listen("keydown", (input, event) => {
    if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const [row, col] = placeOf(input);
    /** @type {Record<string, HTMLInputElement | false | undefined>} */
    const targets = {
      ArrowUp: inputs[row - 1]?.[col],
      ArrowDown: inputs[row + 1]?.[col],
      ArrowLeft: input.selectionStart === 0 && inputs[row][col - 1],
      ArrowRight: input.selectionEnd === input.value.length && inputs[row][col + 1],
      Enter: inputs[row][col + 1] ?? inputs[row + 1]?.[0] ?? input,
      Escape: input,
    };
    const target = targets[event.key];
    if (!target) return;
    event.preventDefault();
    finishTyping(event.key === "Escape");
    target.focus();
    target.select();
  });

  return (grid, language) => {
    // A grid from elsewhere, such as the Back button, ends the typing.
    if (!isReporting && typing) [typing.input.ariaInvalid, typing] = [null, null];
    const newShape = `${grid.length} ${grid[0].length} ${language}`;
    if (newShape !== shape) {
      const hadFocus = table.contains(document.activeElement);
      build(grid.length, grid[0].length, language);
      if (hadFocus) inputs[0][0].focus();
    }
    [shown, shape] = [grid, newShape];
    table.style.setProperty("--characters", `${Math.max(...grid.flat().map((gain) => `${gain}`.length))}`);
    grid.forEach((gains, row) => gains.forEach((gain, col) => {
      const input = inputs[row][col];
      if (input !== typing?.input && input.value !== `${gain}`) input.value = `${gain}`;
      const sign = gain < 0 ? "hurts" : gain > 0 ? "heals" : "";
      if (input.className !== sign) input.className = sign;
    }));
  };
}
