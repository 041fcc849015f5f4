// Lays out the lesson, the worksheet or its key for a printer. While `#paper` is there, page.css prints nothing else.

/** In millimetres: the room for cells on A4 or Letter, a character of a dense board, and a cell's padding. */
const PAPER = { width: 172, character: 1.75, padding: 2.4 };
/** A board within these bounds is printed with large cells. */
const ROOMY = { rows: 12, cols: 11, characters: 48 };

/**
 * Cuts a board into strips of columns that fit the paper, each with its own numbers.
 * The 41 rows of the tallest board fit one sheet.
 * @param {HTMLElement} figure
 * @param {string} columnsWord
 */
function fitToPaper(figure, columnsWord) {
  const table = /** @type {HTMLTableElement} */ (figure.querySelector("table"));
  const [rows, cols] = [table.rows.length - 1, table.rows[0].cells.length - 1];
  // An empty cell needs room for a pen.
  const longest = Math.max(...[...table.querySelectorAll("td")].map((cell) => cell.textContent?.length || 4), 3);
  if (rows <= ROOMY.rows && cols <= ROOMY.cols && cols * longest <= ROOMY.characters) return;
  figure.classList.add("dense");
  const strips = Math.ceil(cols / Math.floor(PAPER.width / (longest * PAPER.character + PAPER.padding)));
  if (strips === 1) return;
  const width = Math.ceil(cols / strips);
  for (let first = 0; first < cols; first += width) {
    const last = Math.min(cols, first + width) - 1;
    const strip = /** @type {HTMLElement} */ (figure.cloneNode(true));
    for (const row of strip.querySelectorAll("tr")) {
      [...row.cells].slice(1).filter((_, col) => col < first || col > last).forEach((cell) => cell.remove());
    }
    strip.querySelector("figcaption")?.append(` · ${columnsWord} ${first}–${last}`);
    figure.before(strip);
  }
  figure.remove();
}

/**
 * @param {(id: string) => any} part Finds a part of the lesson.
 * @param {string} sheet "lesson", "worksheet" or "key".
 * @returns {Node[]} The originals of what that sheet holds.
 */
function sheetParts(part, sheet) {
  if (sheet !== "lesson") return [part(`sheet-${sheet}`).content];
  const grid = part("sheet-worksheet").content.querySelector(".boards");
  return [part("task"), grid, ...["four-steps", "finished-table", "best-route", "listings", "why", "six-methods"].map(part)];
}

/**
 * Makes the print buttons in `root` work. The browser's own Print gives the lesson.
 * @param {HTMLElement} root
 * @param {(id: string) => any} part Finds a part of the lesson.
 * @param {Record<string, string>} words
 * @param {AbortSignal} signal Ends the listening.
 */
export function mountPrinting(root, part, words, signal) {
  const paper = Object.assign(document.createElement("div"), { id: "paper" });

  /** @param {string} sheet */
  function layOut(sheet) {
    const title = Object.assign(document.createElement("h1"), { textContent: words.title });
    paper.replaceChildren(title, ...sheetParts(part, sheet).map((original) => original.cloneNode(true)));
    for (const copy of paper.querySelectorAll("[id]")) copy.removeAttribute("id");
    for (const figure of paper.querySelectorAll(".boards figure")) fitToPaper(/** @type {HTMLElement} */ (figure), words.columns);
    document.body.append(paper);
  }

  for (const button of root.querySelectorAll("[data-print]")) {
    button.addEventListener("click", () => {
      layOut(button.getAttribute("data-print") ?? "");
      print();
    }, { signal });
  }
  addEventListener("beforeprint", () => {
    if (!paper.isConnected && root.getClientRects().length) layOut("lesson");
  }, { signal });
  addEventListener("afterprint", () => paper.remove(), { signal });
  signal.addEventListener("abort", () => paper.remove());
}
