// The print menu. While `#paper` is there, paper.css prints nothing else.
import { sprite } from "./boards.js";
import { showListingsIn } from "./listing.js";

const SHEETS = ["lesson", "worksheet", "key"];

/**
 * @param {HTMLDetailsElement} menu
 * @param {(sheet: string) => string} sheetHtml
 * @param {() => string} code The language of the listings.
 */
export function mountPrinting(menu, sheetHtml, code) {
  const paper = Object.assign(document.createElement("div"), { id: "paper", className: "sheet" });

  /** @param {string} sheet */
  function layOut(sheet) {
    paper.innerHTML = sheetHtml(sheet);
    showListingsIn(paper, code());
    document.body.append(paper);
  }

  menu.addEventListener("click", ({ target }) => {
    const sheet = /** @type {HTMLElement} */ (target).dataset.print;
    if (!sheet) return;
    menu.open = false;
    layOut(sheet);
    print();
  });
  document.addEventListener("click", ({ target }) => {
    if (!menu.contains(/** @type {Node} */ (target))) menu.open = false;
  });
  // The browser's own Print gives the lesson, unless the screen holds the learner's own work. A sheet is not taken away
  // after printing: a browser may render it again, as when the paper's size is changed.
  addEventListener("beforeprint", () => {
    if (!paper.isConnected && !document.querySelector("#screen [data-prints-itself]")) layOut("lesson");
  });

  return {
    /** Forgets the sheet, which may no longer be that of the dungeon or the language. */
    discard: () => paper.remove(),
    /** @param {import("./place.js").Words} words */
    translate(words) {
      menu.innerHTML = `<summary class="sign">${sprite("printer")}</summary><div class="menu"></div>`;
      Object.assign(menu.children[0], { ariaLabel: words.print, title: words.print });
      for (const sheet of SHEETS) {
        const button = Object.assign(document.createElement("button"), { type: "button", textContent: words[sheet] });
        button.dataset.print = sheet;
        menu.children[1].append(button);
      }
    },
  };
}
