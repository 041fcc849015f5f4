// "Your dungeon": the cells, and the buttons that resize, draw, paste and share it.
import { mountCells } from "./cells.js";
import { byId } from "./dom.js";
import { refusalNotice, showNotice } from "./notice.js";

/** @typedef {import("./address.js").Grid} Grid */
/** @typedef {import("./notice.js").Notice} Notice */
/** @typedef {"typed" | "retyped" | "resized" | "replaced"} Change "retyped" is a further key in the same cell. */

export const CLASSIC = [[1, -3, 3], [0, -2, 0], [-3, -3, -3]];

/**
 * @param {import("./rust.js").Rust} rust
 * @param {(grid: Grid, change: Change) => void} onChange It is expected to call `show`.
 */
export function mountEditor(rust, onChange) {
  /** @type {{side: number, cell: number}} */
  const limits = rust({ grid: "limits" });
  const pasteText = /** @type {HTMLTextAreaElement} */ (byId("paste-text"));
  let grid = CLASSIC;
  /** @type {import("./words.js").Language} */
  let language = "en";
  /** @type {?Notice} */
  let notice = null;

  /** @type {(text: string) => {grid: Grid, notes: string[], refusal?: import("./notice.js").Refusal}} */
  const read = (text) => rust({ grid: { read: { text: text.toWellFormed() } } });
  /** @type {(newNotice: ?Notice) => void} */
  const tell = (newNotice) => showNotice((notice = newNotice), language);
  const size = () => ({ rows: grid.length, cols: grid[0].length });

  /** @param {boolean} isOpen */
  function openPaste(isOpen) {
    byId("paste").hidden = !isOpen;
    byId("paste-toggle").ariaExpanded = `${isOpen}`;
  }

  /**
   * The grid in `text`. Text that is refused is left in the paste box, to be mended.
   * @param {string} text
   * @param {import("./words.js").Sentence} outcome What the learner is told of the dungeon after a refusal.
   */
  function readOrRefuse(text, outcome) {
    const reply = read(text);
    if (!reply.refusal) return reply;
    pasteText.value = text;
    openPaste(true);
    tell(refusalNotice(reply.refusal, outcome));
    return null;
  }

  /** @param {string} text */
  function paste(text) {
    const reply = readOrRefuse(text, "unchanged");
    if (!reply) return false;
    onChange(reply.grid, "replaced");
    tell({ sentences: ["pasted"], values: size(), quoted: reply.notes.join("\n") });
    return true;
  }

  /** @type {(rows: number, cols: number) => void} */
  function resize(rows, cols) {
    if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > limits.side) return;
    onChange(Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => grid[row]?.[col] ?? 0)), "resized");
  }

  /** @param {boolean} trap */
  function draw(trap) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    onChange(rust({ grid: { draw: { ...size(), seed, trap } } }), "replaced");
    tell({ sentences: [trap ? "drewTrap" : "drewRandom"], values: size() });
  }

  async function copyLink() {
    try {
      await navigator.clipboard.writeText(location.href);
      tell({ sentences: ["copied"] });
    } catch {
      tell({ sentences: ["cannotCopy"], isFault: true });
    }
  }

  const showCells = mountCells(/** @type {HTMLTableElement} */ (byId("cells")), {
    readCell(text) {
      // Typing after a cell's 0 leaves a leading zero, which in pasted code could mean octal.
      const cells = read(`[[${text.trim().replace(/^(-?)0+(?=\d)/, "$1")}]]`).grid?.flat();
      return cells?.length === 1 ? cells[0] : null;
    },
    onEdit: (row, col, gain, isFirst) => onChange(grid.with(row, grid[row].with(col, gain)), isFirst ? "typed" : "retyped"),
    onBadCell: (row, col) => tell({ sentences: ["badCell"], values: { row, col, most: limits.cell }, isFault: true }),
    onPasteGrid: paste,
  });

  const actions = {
    "add-row": () => resize(size().rows + 1, size().cols),
    "remove-row": () => resize(size().rows - 1, size().cols),
    "add-column": () => resize(size().rows, size().cols + 1),
    "remove-column": () => resize(size().rows, size().cols - 1),
    "draw-random": () => draw(false),
    "draw-trap": () => draw(true),
    "draw-classic": () => onChange(CLASSIC, "replaced"),
    "copy-link": copyLink,
    "paste-toggle": () => {
      openPaste(byId("paste-toggle").ariaExpanded !== "true");
      pasteText.focus();
      pasteText.select();
    },
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  byId("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!paste(pasteText.value)) return;
    openPaste(false);
    byId("paste-toggle").focus();
  });

  return {
    /** Makes the grid in some text the dungeon, and says whether it could. */
    paste,
    /** @type {(text: string) => Grid} */
    readFromAddress(text) {
      tell(null);
      grid = readOrRefuse(text, "badAddress")?.grid ?? CLASSIC;
      return grid;
    },
    /** @type {(newGrid: Grid, newLanguage: import("./words.js").Language) => void} */
    show(newGrid, newLanguage) {
      if (newGrid !== grid) notice = null;
      [grid, language] = [newGrid, newLanguage];
      tell(notice);
      showCells(grid, language);
      const { rows, cols } = size();
      for (const [name, count] of Object.entries({ row: rows, column: cols })) {
        if (byId(`${name}-count`).textContent !== `${count}`) byId(`${name}-count`).textContent = `${count}`;
        byId(`remove-${name}`).ariaDisabled = `${count === 1}`;
        byId(`add-${name}`).ariaDisabled = `${count === limits.side}`;
      }
    },
  };
}
