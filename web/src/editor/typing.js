// Typing a whole number into a cell or a size.
//
// The dungeon follows each key, and goes back to what it was as soon as the text is no good. So leaving a field never
// changes the dungeon. If it did, the page would move between the press and the release of the click that leaves it.
import { isSame } from "./grids.js";

/** @typedef {import("./grids.js").Grid} Grid */
/** @typedef {import("./notice.js").Notice} Notice */
/**
 * @typedef {object} Draft What typing acts on.
 * @property {ReturnType<typeof import("./history.js").createHistory>} history
 * @property {ReturnType<typeof import("./notice.js").mountNotice>} notice
 * @property {() => void} onChange
 */
/**
 * @typedef {object} Fields What the inputs mean.
 * @property {(input: HTMLInputElement, grid: Grid) => number} numberIn The number that an input shows of a grid.
 * @property {(input: HTMLInputElement, grid: Grid) => {grid?: Grid, fault?: Notice}} apply What its text makes of a grid.
 */

/**
 * A Chinese or Japanese keyboard gives full-width digits, and one of several dashes for a minus.
 * @type {(text: string) => string}
 */
const inAscii = (text) => text.normalize("NFKC").trim().replace(/^(——|[\p{Dash}ー])/u, "-");

/** @type {(text: string) => ?number} */
export function wholeNumber(text) {
  const ascii = inAscii(text);
  // Adding 0 turns -0 into 0.
  return /^[-+]?\d+$/.test(ascii) ? Number(ascii) + 0 : null;
}

/** @type {(text: string) => boolean} */
const isUnfinished = (text) => /^[-+]?$/.test(inAscii(text));

/**
 * @param {HTMLElement} container It holds the inputs.
 * @param {Draft} draft
 * @param {Fields} fields
 */
export function watchTyping(container, { history, notice, onChange }, { numberIn, apply }) {
  /** @type {?HTMLInputElement} */
  let typedIn = null;

  /** @param {Grid} grid */
  function showDraft(grid) {
    if (isSame(grid, history.grid())) return;
    history.setDraft(grid);
    onChange();
  }

  /** @param {Event} event */
  function follow(event) {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input !== typedIn) finish();
    typedIn = input;
    const { grid, fault } = apply(input, history.settled());
    const isComposing = event instanceof InputEvent && event.isComposing;
    const shownFault = isComposing || isUnfinished(input.value) ? undefined : fault;
    input.ariaInvalid = shownFault ? "true" : null;
    notice.tellOfField(input, shownFault);
    showDraft(grid ?? history.settled());
  }

  /** Makes the draft a step, and the field's text the number that the dungeon holds. */
  function finish() {
    if (!typedIn) return;
    const input = typedIn;
    typedIn = null;
    notice.tellOfField(input, apply(input, history.settled()).fault);
    history.commit(history.grid(), "edited");
    input.value = `${numberIn(input, history.grid())}`;
    input.ariaInvalid = null;
  }

  /** @param {KeyboardEvent} event */
  function takeBackOnEscape(event) {
    if (event.key !== "Escape" || event.isComposing || !typedIn) return;
    // This Escape must not also close a dialog that the editor is in.
    event.preventDefault();
    const input = typedIn;
    input.value = `${numberIn(input, history.settled())}`;
    showDraft(history.settled());
    finish();
    input.select();
  }

  container.addEventListener("input", follow);
  container.addEventListener("compositionend", follow);
  container.addEventListener("keydown", takeBackOnEscape);
  container.addEventListener("focusout", finish);
  container.addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.select());

  return {
    finish,
    /** @type {(input: HTMLInputElement, number: number) => void} Shows a number, unless the learner is typing there. */
    write(input, number) {
      if (input !== typedIn) input.value = `${number}`;
    },
  };
}
