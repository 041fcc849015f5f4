// Draws on the boards that html/board.rs made, and sizes them to the room that they have.

/** @typedef {[row: number, col: number]} Cell */
/** @typedef {{at: Cell, hasFallen: boolean}} Knight */
/** @typedef {{current?: Cell, reads?: Cell[], route?: Cell[], knight?: ?Knight}} Highlights */

/** In rem: the largest cell, the smallest that can be read with and without a table in it, and a cell that is zoomed in on. */
const CELL_SIZES = { largest: 7.5, smallestValued: 1.75, smallestBare: 1.5, zoomed: 2.9 };
/** In rem: the room for a caption, for the button that zooms, and between boards. */
const CAPTION_HEIGHT = 1.6;
const ZOOM_HEIGHT = 2.1;
const BOARD_GAP = 0.75;
/** As shares of a cell: the row and column numbers, and the gate at which the knight waits. They match board.css. */
const NUMBERS_SHARE = 0.4;
const GATE_SHARE = 0.8;
/** The width of a character, as a share of its font's size. */
const CHARACTER_WIDTH = 0.62;

/** Whether a board that is too large to read is shown whole all the same. */
let showsWhole = false;

/** Where a script last scrolled each board, so that this is not taken for the reader's doing. */
const scrolledByScript = /** @type {WeakMap<Element, string>} */ (new WeakMap());

/** @param {Element} box */
const scrollPosition = (box) => `${box.scrollLeft},${box.scrollTop}`;

/** @type {(name: string) => string} The HTML of a drawing in sprites.svg. */
export const sprite = (name) => `<svg class="sprite ${name}" aria-hidden="true"><use href="#sprite-${name}"/></svg>`;

/** @param {HTMLTableElement} table */
export function boardOf(table) {
  const rows = [...table.rows].slice(1).map((row) => [...row.cells].slice(1));
  /** @type {(at: Cell) => HTMLElement} */
  const cell = ([row, col]) => rows[row][col];
  /** @type {HTMLElement[]} */
  let highlighted = [];

  function clearHighlights() {
    table.querySelector("td .knight, td .fallen")?.remove();
    for (const each of highlighted) {
      each.classList.remove("current", "read", "route", "right", "down");
      each.classList.toggle("occupied", each.querySelector(".sprite") !== null);
    }
    highlighted = [];
  }

  /** @type {(at: Cell, ...classes: string[]) => void} */
  function addClasses(at, ...classes) {
    cell(at).classList.add(...classes);
    highlighted.push(cell(at));
  }

  return {
    rows,
    cell,
    /** @returns {string[][]} */
    values: () => rows.map((row) => row.map((each) => each.querySelector("b")?.textContent ?? "")),
    /** @param {string[][]} values */
    showValues(values) {
      rows.forEach((cells, row) => cells.forEach((each, col) => {
        const value = each.children[1];
        const text = values[row][col].replaceAll(" ", "\n");
        if (value.textContent !== text) value.textContent = text;
      }));
    },
    /** @param {Highlights} highlights */
    highlight({ current, reads = [], route = [], knight }) {
      clearHighlights();
      for (const at of reads) addClasses(at, "read");
      route.forEach((at, step) => {
        const next = route[step + 1];
        addClasses(at, "route");
        if (next) addClasses(at, next[0] === at[0] ? "right" : "down");
      });
      if (current) addClasses(current, "current");
      if (knight) {
        addClasses(knight.at, "occupied");
        cell(knight.at).insertAdjacentHTML("beforeend", sprite(knight.hasFallen ? "fallen" : "knight"));
      }
      scrollToFocus(table);
    },
  };
}

/**
 * Scrolls a board, and never the page, until the cell that matters and its neighbours can be seen.
 * @param {Element} table
 */
function scrollToFocus(table) {
  const box = /** @type {HTMLElement} */ (table.parentElement);
  if (!box.closest(".zoomed")) return;
  const focus = table.querySelector(".current, .knight, .fallen") ?? table.querySelector(".marked");
  const inner = focus?.closest("td, th")?.getBoundingClientRect();
  if (!inner) return;
  const outer = box.getBoundingClientRect();
  if (inner.left - 1.5 * inner.width < outer.left || inner.right + inner.width > outer.right) {
    box.scrollLeft += inner.left + inner.width / 2 - outer.left - outer.width / 2;
  }
  if (inner.top - 1.5 * inner.height < outer.top || inner.bottom + inner.height > outer.bottom) {
    box.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
  }
  scrolledByScript.set(box, scrollPosition(box));
}

/**
 * Handles a scroll event: the other boards of the group go to the same cells.
 * @param {Event} event
 */
function scrollTogether(event) {
  const box = /** @type {HTMLElement} */ (event.target);
  if (scrolledByScript.get(box) === scrollPosition(box)) return;
  scrolledByScript.delete(box);
  for (const other of box.closest(".boards")?.querySelectorAll(".scroll") ?? []) {
    if (other === box) continue;
    other.scrollTo(box.scrollLeft, box.scrollTop);
    scrolledByScript.set(other, scrollPosition(other));
  }
}

/**
 * How large a cell's value is written, and how wide the cell is, as shares of its height.
 * @param {HTMLElement} group
 * @param {string[]} laterValues
 */
function proportions(group, laterValues) {
  /** @type {(selector: string) => string[]} */
  const texts = (selector) => [...group.querySelectorAll(selector)].map((element) => element.textContent ?? "");
  /** @type {(all: string[]) => number} */
  const longest = (all) => all.reduce((most, text) => Math.max(most, text.length), 0);
  const values = [...texts("b"), ...laterValues].map((value) => value.split(/\s/));
  const lines = values.reduce((most, value) => Math.max(most, value.length), 1);
  const characters = longest(values.flat());
  const text = Math.min(characters > 3 ? 0.28 : 0.38, 0.56 / lines);
  const gainText = values.length ? 0.28 : 0.36;
  const widest = Math.max(characters * text, longest(texts("i")) * gainText) * CHARACTER_WIDTH;
  return { text, aspect: Math.max(1, widest + 0.26), smallest: values.length ? (CELL_SIZES.smallestValued * 0.38) / text : CELL_SIZES.smallestBare };
}

/**
 * Keeps the boards of a group as large as their room allows. If that is too small to read, they scroll instead, and a
 * button shows them whole.
 * @param {HTMLElement} group
 * @param {string[]} laterValues What steps will write, so that no cell has to grow.
 * @param {import("./place.js").Words} words
 * @param {AbortSignal} signal
 */
export function fitBoards(group, laterValues, words, signal) {
  const tables = [...group.querySelectorAll("table")];
  const { text, aspect, smallest } = proportions(group, laterValues);
  const cellsAcross = (tables[0].rows[0].cells.length - 1) * aspect + (tables[0].matches(".gated") ? GATE_SHARE : NUMBERS_SHARE);
  const cellsDown = tables[0].rows.length - 1 + NUMBERS_SHARE;
  const zoom = Object.assign(document.createElement("button"), { type: "button", className: "zoom", hidden: true });
  group.append(zoom);

  /**
   * The best way to arrange the boards in so many rem, and the room that each then has.
   * @type {(allWidth: number, allHeight: number) => {abreast: number, width: number, height: number, cell: number}}
   */
  function arrange(allWidth, allHeight) {
    const arrangements = tables.map((_, index) => {
      const abreast = tables.length - index;
      const ranks = Math.ceil(tables.length / abreast);
      const width = (allWidth - BOARD_GAP * (abreast - 1)) / abreast;
      const height = (allHeight - BOARD_GAP * (ranks - 1)) / ranks - CAPTION_HEIGHT;
      return { abreast, width, height, cell: Math.min(width / cellsAcross, height / cellsDown, CELL_SIZES.largest) };
    });
    return arrangements.reduce((one, other) => (other.cell > one.cell ? other : one));
  }

  function fit() {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const width = group.clientWidth / rem;
    const height = group.clientHeight / rem;
    // A row of thumbnails is not there to be read.
    const isTooSmall = arrange(width, height).cell < smallest && tables.length <= 2;
    const best = arrange(width, isTooSmall ? height - ZOOM_HEIGHT : height);
    const isZoomed = isTooSmall && !showsWhole;
    const cell = isZoomed ? Math.max(CELL_SIZES.zoomed, smallest) : best.cell;
    const properties = { cell: `${Math.floor(cell * rem * 4) / 4}px`, aspect, text, abreast: best.abreast, width: `${best.width}rem`, height: `${best.height}rem` };
    for (const [name, value] of Object.entries(properties)) group.style.setProperty(`--${name}`, `${value}`);
    group.classList.add("fitted");
    group.classList.toggle("zoomed", isZoomed);
    group.classList.toggle("tiny", cell < CELL_SIZES.smallestBare);
    zoom.hidden = !isTooSmall;
    zoom.textContent = showsWhole ? words.seeClose : words.seeWhole;
    for (const table of tables) {
      if (isZoomed) table.parentElement?.setAttribute("tabindex", "0");
      scrollToFocus(table);
    }
  }

  zoom.addEventListener("click", () => {
    showsWhole = !showsWhole;
    fit();
  });
  group.addEventListener("scroll", scrollTogether, { capture: true });
  const resizing = new ResizeObserver(fit);
  resizing.observe(group, { box: "border-box" });
  signal.addEventListener("abort", () => resizing.disconnect());
}
