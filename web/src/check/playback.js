// Plays back how the solution filled its table, a cell at a time.

import { button, element } from "./element.js";

/** @import {Panel, Place} from "./report.js" */
/** @import {Words} from "./words.js" */

const STEP_MS = 900;

/**
 * The controls, which begin with the table full.
 * @param {{panel: Panel, table: HTMLTableElement}} own The solution's table.
 * @param {HTMLTableElement[]} others They show the same places, and mark the one being filled.
 * @param {Place[]} order
 * @param {Words} words
 */
export function playback(own, others, order, words) {
  const [top, left] = own.panel.origin;
  // Each row begins with its heading.
  const cellOf = (/** @type {HTMLTableElement} */ table, /** @type {Place} */ [row, col]) => table.tBodies[0].rows[row - top].cells[col - left + 1];
  const slider = element("input", { type: "range", min: "0", max: String(order.length), "aria-label": words.cellsFilled });
  const caption = element("p", { role: "status" }, words.playbackHelp);
  const play = button(words.play, () => (timer ? pause() : start()));
  const back = button(words.back, () => moveTo(filled - 1));
  const next = button(words.next, () => moveTo(filled + 1));
  let filled = order.length;
  let timer = 0;

  /** @param {number} count */
  function show(count) {
    filled = Math.max(0, Math.min(count, order.length));
    for (const [step, place] of order.entries()) {
      cellOf(own.table, place).classList.toggle("unfilled", step >= filled);
      for (const table of [own.table, ...others]) cellOf(table, place).classList.toggle("filling", step === filled - 1);
    }
    caption.textContent = filled === 0 ? words.nothingFilled : describe(order[filled - 1]);
    showControls();
  }

  function showControls() {
    slider.valueAsNumber = filled;
    back.ariaDisabled = String(filled === 0);
    next.ariaDisabled = String(filled === order.length);
  }

  /** @param {Place} place */
  function describe(place) {
    const [row, col] = place;
    const sentence = words.fills(filled, order.length, own.panel.cells[row - top][col - left], `(${place})`);
    const isWrong = own.panel.is_wrong && String(own.panel.marked) === String(place);
    return isWrong ? sentence + words.space + words.fillsWrongly : sentence;
  }

  function start() {
    show(filled === order.length ? 0 : filled + 1);
    play.textContent = words.pause;
    timer = setInterval(() => {
      show(filled + 1);
      if (filled === order.length || !play.isConnected) pause();
    }, STEP_MS);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    play.textContent = words.play;
  }

  /** @param {number} count */
  function moveTo(count) {
    pause();
    show(count);
  }

  slider.oninput = () => moveTo(slider.valueAsNumber);
  showControls();
  return element("div", { class: "check-playback" }, element("div", { class: "check-actions" }, play, back, next, slider), caption);
}
