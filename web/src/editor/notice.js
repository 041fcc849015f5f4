// The editor's one message, which a screen reader announces. It stands over the help, just above the cells.
import { create } from "../dom.js";
import { say } from "./words.js";

/** @typedef {import("./words.js").Sentence} Sentence */
/** @typedef {[before: string, fault: string, after: string]} Excerpt Some of the learner's own text. */
/** @typedef {{sentences: Sentence[], values?: Record<string, unknown>, excerpt?: Excerpt, isFault?: boolean}} Notice */
/**
 * @typedef {object} Refusal As crates/lowwater-web/src/read.rs gives it, with the values that its kind needs.
 * @property {keyof typeof import("./refusals.js").REFUSALS} kind
 * @property {[row: number, col: number]} [cell]
 * @property {number} [row] A row of the wrong length.
 * @property {Excerpt} [excerpt]
 */

/**
 * @param {Refusal} refusal
 * @param {Sentence} outcome What became of the dungeon.
 * @param {import("./index.js").Limits} limits
 * @param {import("./grids.js").Place} corner Where the text was pasted, so that places are named as the editor numbers them.
 * @returns {Notice}
 */
export function refusalNotice(refusal, outcome, limits, corner = { row: 0, col: 0 }) {
  const [row, col] = refusal.cell ?? [refusal.row ?? 0, 0];
  const place = { firstRow: corner.row, row: corner.row + row, col: corner.col + col };
  return {
    sentences: refusal.cell ? [outcome, refusal.kind, "seeCell"] : [outcome, refusal.kind],
    values: { ...refusal, ...place, side: limits.side, most: limits.cell.toLocaleString("en") },
    excerpt: refusal.excerpt,
    isFault: true,
  };
}

/** @param {Excerpt} excerpt */
function createExcerpt([before, fault, after]) {
  const line = create("pre");
  // Where something is missing, a space is marked.
  line.append(before, create("mark", { textContent: fault || " " }), after);
  return line;
}

/** @param {HTMLElement} box */
export function mountNotice(box) {
  /** @type {?Notice} */
  let notice = null;
  /** @type {?HTMLElement} The field whose text the notice finds fault with. */
  let subject = null;
  /** @type {import("./words.js").Language} */
  let language = "en";

  function render() {
    box.classList.toggle("fault", Boolean(notice?.isFault));
    if (!notice) return box.replaceChildren();
    const { sentences, values, excerpt } = notice;
    const text = sentences.map((sentence) => say(language, sentence, values)).join(language === "zh" ? "" : " ");
    // The same words again would be read out at each key.
    if (text === box.textContent) return;
    box.replaceChildren(create("p", { textContent: text }));
    if (excerpt) box.append(createExcerpt(excerpt));
  }

  /** @param {?Notice} newNotice */
  function tell(newNotice) {
    notice = newNotice;
    subject = null;
    render();
  }

  return {
    tell,
    /** @param {Notice} newNotice */
    tellInView(newNotice) {
      tell(newNotice);
      box.scrollIntoView({ block: "nearest" });
    },
    /**
     * Tells of a field's fault, or that it has none. Another field's fault stays, since a quick typist has moved on.
     * @type {(field: HTMLElement, fault?: Notice) => void}
     */
    tellOfField(field, fault) {
      if (!fault && subject && subject !== field) return;
      tell(fault ?? null);
      if (fault) subject = field;
    },
    /** Drops what was said of a dungeon that is gone. A broken link's fault outlasts the dungeon that is shown in its place. */
    dropNews() {
      if (!notice?.sentences.includes("brokenLink")) tell(null);
    },
    /** @param {import("./words.js").Language} newLanguage */
    translate(newLanguage) {
      language = newLanguage;
      render();
    },
  };
}
