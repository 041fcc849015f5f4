// Plays the frames that frame.rs recorded, and asks the learner for those that have a question. Nothing is solved here.
import { boardOf } from "./boards.js";
import { markRunningLine } from "./listing.js";
import { mountAnswerForm } from "./questions.js";

/** @typedef {import("./boards.js").Cell} Cell */
/** @typedef {{clears: boolean, writes: [Cell, string][], fills: boolean, reads: Cell[], route: Cell[], knight: ?import("./boards.js").Knight}} Change */
/** @typedef {{text: string, changes: Change[], line: ?string, question: ?import("./questions.js").Question}} Frame */
/** @typedef {{prompt: string, frames: Frame[], cut: ?string}} Playback */

/** In milliseconds: playing takes about `whole`, unless a step would then be outside these bounds. */
const PACE = { whole: 40000, quickest: 60, slowest: 1100 };

/** @type {(playback: Playback) => string[]} */
export const writtenValues = ({ frames }) => frames.flatMap((frame) => frame.changes.flatMap((change) => change.writes.map(([, value]) => value)));

/** @type {(scene: import("./course.js").Scene, playback: Playback) => import("./course.js").Controls} */
export function mountStepper(scene, { prompt, frames, cut }) {
  const { root, part, state, signal } = scene;
  const boards = [...root.querySelectorAll("table")].map(boardOf);
  const firstValues = boards.map((board) => board.values());
  const form = part("guess") && mountAnswerForm(scene, () => goTo(done + 1));
  let done = 0;
  let timer = 0;

  /** What a board holds after the steps so far. @param {number} index */
  function valuesOf(index) {
    const changes = frames.slice(0, done).map((frame) => frame.changes[index]);
    const lastClearing = Math.max(0, changes.findLastIndex((change) => change.clears));
    const values = firstValues[index].map((row) => [...row]);
    for (const change of changes.slice(lastClearing)) {
      for (const [[row, col], value] of change.writes) values[row][col] = value;
    }
    return values;
  }

  /** @type {(frame: Frame | undefined, isAsked: boolean) => void} */
  function drawBoards(frame, isAsked) {
    boards.forEach((board, index) => {
      const change = frame?.changes[index];
      const current = change?.fills ? change.writes[0][0] : undefined;
      const values = valuesOf(index);
      if (isAsked && current) values[current[0]][current[1]] = "?";
      board.showValues(values);
      board.highlight({ ...change, current });
    });
  }

  /** @param {number} step */
  function goTo(step) {
    done = Math.max(0, Math.min(frames.length, step));
    const isAtEnd = done === frames.length;
    const question = frames[done]?.question ?? null;
    const shown = question ? frames[done] : frames[done - 1];
    if (isAtEnd) pause();
    drawBoards(shown, question !== null);
    form?.ask(question);
    part("slider").value = done;
    part("count").textContent = `${done} / ${frames.length}`;
    part("narration").textContent = [frames[done - 1]?.text ?? prompt, isAtEnd ? cut : null].filter(Boolean).join("\n");
    part("step-back").ariaDisabled = `${done === 0}`;
    part("step").ariaDisabled = `${isAtEnd}`;
    state.step = done;
    scene.setDone(isAtEnd);
    markRunningLine(root, shown?.line ?? "start");
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    part("play").ariaPressed = "false";
    part("narration").ariaLive = "polite";
  }

  function play() {
    part("play").ariaPressed = "true";
    // A screen reader could not keep up.
    part("narration").ariaLive = "off";
    timer = setInterval(() => goTo(done + 1), Math.max(PACE.quickest, Math.min(PACE.slowest, PACE.whole / frames.length)));
    goTo(done === frames.length ? 0 : done + 1);
  }

  /** @param {number} step */
  function jumpTo(step) {
    pause();
    goTo(step);
  }

  const back = () => jumpTo(done - 1);
  const onward = () => jumpTo(done + 1);
  part("step-back").addEventListener("click", back);
  part("step").addEventListener("click", onward);
  part("play").addEventListener("click", () => (timer ? pause() : play()));
  part("slider").addEventListener("input", () => jumpTo(Number(part("slider").value)));
  signal.addEventListener("abort", () => clearInterval(timer));
  jumpTo(state.step ?? 0);
  return { keys: { ArrowLeft: back, ArrowRight: onward }, focus: form?.focus };
}
