// Builds boards, and keeps those that stand side by side scrolled to the same cells.

/** Where a script last scrolled each board, so that this is not taken for the reader's doing. */
const scrolledByScript = /** @type {WeakMap<Element, string>} */ (new WeakMap());

/** @param {Element} box */
const scrollPosition = (box) => `${box.scrollLeft},${box.scrollTop}`;

/**
 * Fills `table` with empty cells under row and column numbers.
 * @param {HTMLTableElement} table
 * @param {number} rows
 * @param {number} cols
 * @returns {HTMLElement[][]}
 */
export function buildBoard(table, rows, cols) {
  /** @type {(row: HTMLElement, scope: string, text: string | number) => void} */
  const label = (row, scope, text) => row.append(Object.assign(document.createElement("th"), { scope, textContent: text }));
  table.replaceChildren();
  const header = table.insertRow();
  label(header, "", "");
  for (let col = 0; col < cols; col++) label(header, "col", col);
  return Array.from({ length: rows }, (_, number) => {
    const row = table.insertRow();
    label(row, "row", number);
    return Array.from({ length: cols }, () => row.insertCell());
  });
}

/**
 * Scrolls a cell's board, and never the page, until the cell and its neighbours can be seen.
 * @param {HTMLElement} cell
 */
export function scrollToCell(cell) {
  const box = /** @type {HTMLElement} */ (cell.closest(".scroll"));
  const [inner, outer] = [cell.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.left - inner.width < outer.left || inner.right + inner.width > outer.right) {
    box.scrollLeft += inner.left + inner.width / 2 - outer.left - outer.width / 2;
  }
  if (inner.top - inner.height < outer.top || inner.bottom + inner.height > outer.bottom) {
    box.scrollTop += inner.top + inner.height / 2 - outer.top - outer.height / 2;
  }
  scrolledByScript.set(box, scrollPosition(box));
}

/**
 * Scrolls each board in `section` to its first mark, which the text speaks of.
 * @param {HTMLElement} section
 */
export function scrollToMarks(section) {
  for (const board of section.querySelectorAll(".board")) {
    const cell = board.querySelector(".mark")?.parentElement;
    if (cell) scrollToCell(cell);
  }
}

/**
 * Handles a scroll event: the other boards of the group go the same share of their way.
 * @param {Event} event
 */
export function scrollTogether(event) {
  const box = /** @type {HTMLElement} */ (event.target);
  if (!box.matches(".scroll") || scrolledByScript.get(box) === scrollPosition(box)) return;
  scrolledByScript.delete(box);
  const across = box.scrollLeft / (box.scrollWidth - box.clientWidth || 1);
  const down = box.scrollTop / (box.scrollHeight - box.clientHeight || 1);
  for (const other of box.closest(".boards")?.querySelectorAll(".scroll") ?? []) {
    if (other === box) continue;
    other.scrollTo(across * (other.scrollWidth - other.clientWidth), down * (other.scrollHeight - other.clientHeight));
    scrolledByScript.set(other, scrollPosition(other));
  }
}
