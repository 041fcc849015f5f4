// The editor's elements. `data-text` and `data-name` say which sentence is an element's text or its accessible name.
import { say } from "./words.js";

// Tab leads out of the cells to "Copy link", and Shift+Tab to "Paste…", so that an Enter too many destroys nothing.
// The buttons that change the size stand above the cells, where that does not move them.
const MARKUP = `
<div class="dungeon-editor">
  <div class="editor-buttons">
    <button type="button" id="undo" aria-keyshortcuts="Control+Z" data-text="undo"></button>
    <button type="button" id="redo" aria-keyshortcuts="Control+Y" data-text="redo"></button>
  </div>
  <div class="editor-sizes">
    <div>
      <label for="row-count" data-text="rows"></label>
      <button type="button" id="remove-row" data-name="removeRow" tabindex="-1">−</button>
      <input id="row-count" inputmode="numeric" autocomplete="off">
      <button type="button" id="add-row" data-name="addRow" tabindex="-1">+</button>
    </div>
    <div>
      <label for="column-count" data-text="columns"></label>
      <button type="button" id="remove-column" data-name="removeColumn" tabindex="-1">−</button>
      <input id="column-count" inputmode="numeric" autocomplete="off">
      <button type="button" id="add-column" data-name="addColumn" tabindex="-1">+</button>
    </div>
  </div>
  <div class="editor-buttons">
    <button type="button" id="draw-random" data-text="random"></button>
    <button type="button" id="draw-trap" data-text="trap"></button>
    <button type="button" id="draw-example" data-text="example"></button>
    <button type="button" id="paste-toggle" aria-expanded="false" aria-controls="paste" data-text="paste"></button>
  </div>
  <form id="paste" hidden>
    <label for="paste-text" data-text="pasteHelp"></label>
    <textarea id="paste-text" rows="3" spellcheck="false" autocapitalize="off" aria-describedby="notice"></textarea>
    <button data-text="usePaste"></button>
  </form>
  <div class="editor-messages">
    <div id="notice" role="status"></div>
    <p id="cells-help" data-text="cellsHelp"></p>
  </div>
  <div class="editor-frame">
    <table id="cells" role="grid" data-name="dungeon" aria-describedby="cells-help"><tbody><tr><td></td></tr></tbody></table>
  </div>
  <div class="editor-buttons">
    <button type="button" id="copy-link" data-text="copyLink"></button>
  </div>
</div>`;

/** @param {HTMLElement} root */
export function buildMarkup(root) {
  root.innerHTML = MARKUP;
  /** @type {(element: Element, attribute: string) => import("./words.js").Sentence} */
  const sentenceOf = (element, attribute) => /** @type {import("./words.js").Sentence} */ (element.getAttribute(attribute));
  return {
    /** @param {string} id */
    part: (id) => /** @type {HTMLElement} */ (root.querySelector(`#${id}`)),
    /** @param {import("./words.js").Language} language */
    translate(language) {
      for (const element of root.querySelectorAll("[data-text]")) element.textContent = say(language, sentenceOf(element, "data-text"));
      for (const element of root.querySelectorAll("[data-name]")) element.ariaLabel = say(language, sentenceOf(element, "data-name"));
    },
  };
}
