// Plays the steps that were recorded for one method, and asks the learner to predict them. Nothing is solved here.
import { buildBoard, scrollToCell } from "./boards.js";

/** @typedef {{rows: number, cols: number, gains: string[], code: string, words: Record<string, string>}} LessonData */
/** @typedef {[row: number, col: number, text: string]} Write */
/** @typedef {{question: string, answer: string, wrongAnswers: [string, string][], hint: string}} Prediction */
/** @typedef {{text: string, clears: boolean, reads: [number, number][], writes: Write[], line: ?string, prediction: ?Prediction}} Step */
/** @typedef {{version: ?string, about: string, caption: string, ending: string, solves: boolean, fixed: Write[], steps: Step[]}} Playback */

/** A board with more columns than this has the player's whole width, and the code goes under it. */
const NARROW_COLS = 4;

/**
 * A whole number in its plainest form, from any keyboard.
 * @param {string} typed
 * @returns {?string}
 */
function wholeNumber(typed) {
  const text = typed.normalize("NFKC").trim().replace(/^[−–—]/, "-");
  return /^[+-]?\d+$/.test(text) ? String(BigInt(text)) : null;
}

/**
 * @param {(id: string) => any} element Finds a part of the lesson.
 * @param {LessonData} data
 * @param {() => void} onSolved Called when the learner gets to the answer.
 * @param {AbortSignal} signal Ends the listening and the playing.
 */
export function mountStepper(element, data, onSolved, signal) {
  /** @type {Playback} */
  let playback;
  let done = 0;
  let timer = 0;
  /** @type {HTMLElement[][]} */
  let tableCells = [];
  const gainCells = buildBoard(element("gains"), data.rows, data.cols);
  gainCells.flat().forEach((cell, index) => (cell.textContent = data.gains[index]));
  element("stepper").classList.toggle("wide", data.cols > NARROW_COLS);

  /** The step that the learner is being asked about, if any. @returns {?Step} */
  function asked() {
    const step = playback.steps[done];
    return element("predict").checked && step?.prediction ? step : null;
  }

  function drawBoards() {
    const last = playback.steps[done - 1];
    /** @type {string[][]} */
    const texts = tableCells.map((row) => row.map(() => (last?.clears ? "·" : "")));
    const shown = last?.clears ? [last] : playback.steps.slice(0, done);
    for (const [row, col, text] of [...playback.fixed, ...shown.flatMap((step) => step.writes)]) texts[row][col] = text.replaceAll(" ", "\n");

    for (const cell of element("stage").querySelectorAll(".current, .read, .route")) cell.classList.remove("current", "read", "route");
    const focus = asked() ?? last;
    for (const [row, col] of focus?.reads ?? []) tableCells[row][col].classList.add("read");
    for (const [row, col] of focus?.writes.slice(0, focus.clears ? undefined : 1) ?? []) {
      for (const board of [gainCells, tableCells]) board[row][col].classList.add(focus.clears ? "route" : "current");
      if (focus === asked()) texts[row][col] = "?";
    }
    tableCells.forEach((cells, row) => cells.forEach((cell, col) => {
      if (cell.textContent !== texts[row][col]) cell.textContent = texts[row][col];
    }));
    element("stage").querySelectorAll(".current").forEach(scrollToCell);
  }

  function markLine() {
    const running = (asked() ?? playback.steps[done - 1])?.line ?? "start";
    for (const line of element("running-code").querySelectorAll("[data-line]")) {
      line.ariaCurrent = line.dataset.line === running ? "step" : null;
    }
  }

  /** @param {number} step */
  function goTo(step) {
    const total = playback.steps.length;
    const wasAnswering = element("guess").contains(document.activeElement);
    done = Math.max(0, Math.min(total, step));
    if (done === total) pause();
    drawBoards();
    markLine();
    element("slider").value = done;
    element("count").textContent = `${done} / ${total}`;
    element("arithmetic").textContent = done ? playback.steps[done - 1].text : data.words.ready;
    element("arithmetic").hidden = !done && Boolean(asked());
    element("ending").textContent = done === total ? playback.ending : "";
    element("back").ariaDisabled = String(done === 0);
    element("next").ariaDisabled = String(done === total);
    element("guess").hidden = !asked();
    element("question").textContent = asked()?.prediction?.question ?? "";
    element("answer").value = "";
    element("feedback").textContent = "";
    if (wasAnswering && !asked()) takeFocus();
    if (done === total && playback.solves) onSolved();
  }

  /** Puts the focus where the next key is wanted, and a question on screen with its cell. */
  function takeFocus() {
    element(asked() ? "answer" : "next").focus({ preventScroll: true });
    if (asked()) element("stage").scrollIntoView({ block: "nearest" });
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    element("play").textContent = data.words.play;
    element("arithmetic").ariaLive = "polite";
  }

  function play() {
    element("predict").checked = false;
    element("play").textContent = data.words.pause;
    // A screen reader could not keep up.
    element("arithmetic").ariaLive = "off";
    timer = setInterval(() => goTo(done + 1), Math.max(60, Math.min(1100, 40000 / playback.steps.length)));
    goTo(done === playback.steps.length ? 0 : done + 1);
  }

  /** @param {number} steps */
  function move(steps) {
    pause();
    goTo(done + steps);
    if (asked()) takeFocus();
  }

  /** @param {Playback} chosen */
  function show(chosen) {
    pause();
    playback = chosen;
    const helpers = playback.fixed.length ? 1 : 0;
    element("stepper").classList.toggle("has-helpers", helpers > 0);
    tableCells = buildBoard(element("table"), data.rows + helpers, data.cols + helpers);
    for (const [row, col] of playback.fixed) tableCells[row][col].classList.add("helper");
    const listings = element("listings").querySelectorAll(`[data-listing="${playback.version}"]`);
    element("running-code").replaceChildren(...[...listings].map((listing) => listing.cloneNode(true)));
    element("running").hidden = !playback.version;
    element("about").textContent = playback.about;
    element("table-caption").textContent = playback.caption;
    element("stepper").hidden = !playback.steps.length;
    element("predict-label").hidden = !playback.steps[0]?.prediction;
    element("legend").hidden = Boolean(playback.steps[0]?.clears);
    element("slider").max = playback.steps.length;
    goTo(0);
  }

  /** @param {SubmitEvent} event */
  function checkGuess(event) {
    event.preventDefault();
    const prediction = asked()?.prediction;
    const typed = element("answer").value;
    if (!prediction) return;
    const guess = wholeNumber(typed);
    if (guess === prediction.answer) {
      goTo(done + 1);
      element("feedback").textContent = data.words.correct;
    } else if (guess !== null) {
      element("feedback").textContent = prediction.wrongAnswers.find(([wrong]) => wrong === guess)?.[1] ?? prediction.hint;
    } else if (typed.trim() || !element("feedback").textContent) {
      element("feedback").textContent = data.words.notANumber;
    }
    takeFocus();
    if (asked()) element("answer").select();
  }

  /** @type {(id: string, type: string, listener: (event: any) => void) => void} */
  const on = (id, type, listener) => element(id).addEventListener(type, listener, { signal });
  on("back", "click", () => move(-1));
  on("next", "click", () => move(1));
  on("play", "click", () => (timer ? pause() : play()));
  on("slider", "input", () => {
    pause();
    goTo(Number(element("slider").value));
  });
  on("predict", "change", () => {
    const startsOver = done === playback.steps.length && element("predict").checked;
    move(startsOver ? -done : 0);
  });
  on("guess", "submit", checkGuess);
  // A board that kept the focus would take the arrow keys for scrolling.
  on("gains", "click", takeFocus);
  on("table", "click", takeFocus);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { show, move, pause, takeFocus };
}
