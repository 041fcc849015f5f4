// The dungeon's editor. It builds its own markup, and needs only the colours of the lesson's page.css.
import "./editor.css";

import { mountCells } from "./cells.js";
import { filled, isSame, sizeOf } from "./grids.js";
import { createHistory, listenForUndoKeys } from "./history.js";
import { buildMarkup } from "./markup.js";
import { mountNotice, refusalNotice } from "./notice.js";
import { mountSizes } from "./sizes.js";

/** @typedef {import("./grids.js").Grid} Grid */
/** @typedef {import("./history.js").Change} Change */
/** @typedef {import("./notice.js").Notice} Notice */
/** @typedef {import("./words.js").Language} Language */
/** @typedef {{side: number, cell: number}} Limits The most rows or columns, and the largest size of a cell. */
/** @typedef {{grid: Grid, hasSkipped: boolean, refusal?: import("./notice.js").Refusal}} Reading */

/** A list of rows, as in `[[1,2]]`, is a whole dungeon wherever it is pasted. Other text is a range of cells. */
const LIST_OF_ROWS = /[[{].*[[{]/s;

/**
 * Builds the editor inside `root`, which may be hidden. It is empty until the first call of `show`.
 * @param {HTMLElement} root
 * @param {object} options
 * @param {import("../rust.js").Rust} options.rust
 * @param {Grid} options.example The dungeon that the button "Example" brings back.
 * @param {(grid: Grid, change: Change) => void} options.onChange Called at each change that the learner makes, which
 *   the editor already shows. It must put the grid in the page's address, since "Copy link" copies that.
 */
export function mountEditor(root, { rust, example, onChange }) {
  /** @type {Limits} */
  const limits = rust({ read: "limits" });
  const { part, translate } = buildMarkup(root);
  const pasteText = /** @type {HTMLTextAreaElement} */ (part("paste-text"));
  const notice = mountNotice(part("notice"));
  const history = createHistory();
  /** @type {?Language} */
  let language = null;

  /** @type {import("./typing.js").Draft} */
  const draft = { history, notice, onChange: () => announce("edited") };
  const sizes = mountSizes(part, limits, draft, (grid) => commit(grid, "edited"));
  const cells = mountCells(/** @type {HTMLTableElement} */ (part("cells")), limits, draft, pasteIntoCell);

  function render() {
    sizes.show(history.grid());
    cells.show(history.grid());
    part("undo").ariaDisabled = `${!history.canUndo()}`;
    part("redo").ariaDisabled = `${!history.canRedo()}`;
  }

  /** @param {Change} change */
  function announce(change) {
    render();
    onChange(history.grid(), change);
  }

  function finishTyping() {
    sizes.finishTyping();
    cells.finishTyping();
  }

  /** @type {(grid: Grid, change: Change, news?: Notice) => void} */
  function commit(grid, change, news) {
    finishTyping();
    notice.tell(news ?? null);
    if (history.commit(grid, change)) announce(change);
  }

  /** @param {"undo" | "redo"} direction */
  function travel(direction) {
    finishTyping();
    notice.tell(null);
    const before = history.grid();
    const change = history[direction]();
    if (!change) return;
    announce(change);
    cells.revealChange(before);
  }

  /** @type {(text: string) => Reading} */
  const read = (text) => rust({ read: { text: text.toWellFormed() } });

  /** @param {boolean} isOpen */
  function openPasteBox(isOpen) {
    part("paste").hidden = !isOpen;
    part("paste-toggle").ariaExpanded = `${isOpen}`;
  }

  /**
   * Reads a whole dungeon. Text that is refused is left in the paste box, to be mended.
   * @param {string} text
   * @param {"unchanged" | "brokenLink"} outcome What the learner is told of the dungeon after a refusal.
   */
  function readDungeon(text, outcome) {
    const reading = read(text);
    openPasteBox(Boolean(reading.refusal));
    if (!reading.refusal) return reading;
    pasteText.value = text;
    notice.tellInView(refusalNotice(reading.refusal, outcome, limits));
    return null;
  }

  /** @param {string} text */
  function pasteDungeon(text) {
    const reading = readDungeon(text, "unchanged");
    if (!reading) return false;
    const { grid, hasSkipped } = reading;
    commit(grid, "replaced", { sentences: hasSkipped ? ["pasted", "skipped"] : ["pasted"], values: sizeOf(grid) });
    return true;
  }

  /** @type {(text: string, corner: import("./grids.js").Place) => void} */
  function pasteIntoCell(text, corner) {
    if (LIST_OF_ROWS.test(text)) return void pasteDungeon(text);
    const { grid: range, hasSkipped, refusal } = read(text);
    if (refusal) return notice.tellInView(refusalNotice(refusal, "unchanged", limits, corner));
    const grid = filled(history.grid(), range, corner);
    const size = sizeOf(grid);
    if (Math.max(size.rows, size.cols) > limits.side) {
      return notice.tellInView(refusalNotice({ kind: "tooManyCells", ...size }, "unchanged", limits));
    }
    /** @type {Notice["sentences"]} */
    const sentences = ["filled"];
    const before = sizeOf(history.grid());
    if (size.rows > before.rows || size.cols > before.cols) sentences.push("grew");
    if (hasSkipped) sentences.push("skipped");
    commit(grid, "edited", { sentences, values: { ...corner, ...size, height: range.length, width: range[0].length } });
  }

  /** @param {boolean} trap */
  function draw(trap) {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const grid = rust({ grid: { draw: { ...sizeOf(history.grid()), seed, trap } } });
    commit(grid, "replaced", { sentences: [trap ? "drewTrap" : "drewRandom"], values: sizeOf(grid) });
  }

  async function copyLink() {
    try {
      await navigator.clipboard.writeText(location.href);
      notice.tellInView({ sentences: ["copied"], values: sizeOf(history.grid()) });
    } catch {
      notice.tellInView({ sentences: ["cannotCopy"], isFault: true });
    }
  }

  const actions = {
    undo: () => travel("undo"),
    redo: () => travel("redo"),
    "draw-random": () => draw(false),
    "draw-trap": () => draw(true),
    "draw-example": () => commit(example, "replaced"),
    "copy-link": copyLink,
    "paste-toggle": () => {
      openPasteBox(part("paste-toggle").ariaExpanded !== "true");
      pasteText.focus();
      pasteText.select();
    },
  };
  for (const [id, action] of Object.entries(actions)) part(id).addEventListener("click", action);
  part("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    if (pasteDungeon(pasteText.value)) part("paste-toggle").focus();
  });
  listenForUndoKeys(part("cells"), root, travel);

  return {
    /**
     * Shows a dungeon. One that differs from the editor's own becomes a step that can be undone. `onChange` is not called.
     * @type {(grid: Grid, language: Language) => void}
     */
    show(grid, newLanguage) {
      if (newLanguage !== language) {
        language = newLanguage;
        for (const translatePart of [translate, notice.translate, cells.translate]) translatePart(language);
      }
      if (isSame(grid, history.grid())) return;
      finishTyping();
      notice.dropNews();
      history.commit(grid, "replaced");
      render();
    },
    /**
     * The dungeon in the text of a link, for the page to `show`. If it is null, the editor tells what is broken: the
     * page should bring the editor into view, show another dungeon, and put that one in the address.
     * @type {(text: string) => ?Grid}
     */
    readLink(text) {
      notice.tell(null);
      return readDungeon(text, "brokenLink")?.grid ?? null;
    },
    /** Makes the grid in some text the dungeon, as "Paste…" does, and says whether it could. */
    paste: pasteDungeon,
  };
}
