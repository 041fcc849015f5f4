// Shows one screen of the course at a time, and hands its task to the module that plays that kind.
// The page supplies #chapters, #screen, #pager and #print-menu.
import { fitBoards } from "./boards.js";
import { mountGame } from "./game.js";
import { codeLanguage, mountListing } from "./listing.js";
import { drawNavigation } from "./navigation.js";
import { mountPrinting } from "./paper.js";
import { openProgress } from "./progress.js";
import { mountCalculation, mountQuiz, mountRiddles } from "./questions.js";
import { mountStepper, writtenValues } from "./stepper.js";

/**
 * The course on one dungeon, in one language.
 * @typedef {object} Source
 * @property {string} dungeon Tells this dungeon from others.
 * @property {import("./place.js").Outline} outline
 * @property {(place: import("./place.js").Place) => {html: string, task: any, outcome: string}} screen The parsed `Lesson::screen_json`.
 * @property {(sheet: string) => string} sheet Gives `Lesson::sheet_html`.
 */
/**
 * What a task is given.
 * @typedef {object} Scene
 * @property {HTMLElement} root
 * @property {(id: string) => any} part
 * @property {import("./place.js").Words} words
 * @property {import("./progress.js").ScreenState} state The task keeps its place in this, and then calls `setDone`.
 * @property {(isDone: boolean) => void} setDone Shows or hides the moral, and saves the state.
 * @property {() => void} focusOnward
 * @property {AbortSignal} signal Tells that the screen is gone.
 */
/** @typedef {{keys?: Record<string, () => void>, focus?: () => void}} Controls What a task gives back. */

/** @type {Record<string, (scene: Scene, task: any) => Controls>} One for each `Task` in screen.rs. */
const TASKS = { read: mountReading, play: mountGame, choose: mountQuiz, calculate: mountCalculation, work: mountStepper, watch: mountStepper, ponder: mountRiddles };

/** @type {(id: string) => any} */
const pagePart = (id) => document.getElementById(id);

/** @type {(scene: Scene) => Controls} */
function mountReading(scene) {
  scene.setDone(true);
  return {};
}

/**
 * Whether the arrow keys have a job of their own in `target`.
 * @param {HTMLElement} target
 */
function usesArrows(target) {
  if (target instanceof HTMLInputElement && target.id === "answer") return target.value !== "";
  return target.isContentEditable || target.matches("input, textarea, select");
}

/** @param {(place: import("./place.js").Place) => void} goTo Puts a place in the address, and calls `show`. */
export function mountCourse(goTo) {
  /** @type {HTMLElement} */
  const root = pagePart("screen");
  const progress = openProgress();
  /** @type {Source} */
  let source;
  /** @type {Controls} */
  let controls = {};
  let leaving = new AbortController();
  const printing = mountPrinting(pagePart("print-menu"), (sheet) => source.sheet(sheet), () => codeLanguage(source.outline.code));

  /** @param {string[]} laterValues */
  function fitStage(laterValues) {
    const group = /** @type {?HTMLElement} */ (root.querySelector(".boards"));
    if (group) fitBoards(group, laterValues, source.outline.words, leaving.signal);
  }

  /** @param {import("./place.js").Place} place */
  function openScreen(place) {
    const { html, task, outcome } = source.screen(place);
    const state = progress.of(place);
    let pendingOutcome = outcome;

    /** @param {boolean} isDone */
    function setDone(isDone) {
      state.isDone = isDone;
      progress.save();
      root.classList.toggle("done", isDone);
      pagePart("moral").hidden = !isDone;
      pagePart("onward").classList.toggle("primary", isDone);
      pagePart(`screen-${place.screen + 1}`).classList.toggle("done", isDone);
      if (!isDone || !pendingOutcome) return;
      root.getElementsByClassName("stage")[0].innerHTML = pendingOutcome;
      pendingOutcome = "";
      fitStage([]);
    }

    // The course's own HTML, in which the learner has written nothing but numbers.
    root.innerHTML = html;
    root.dataset.task = task.kind;
    root.scrollTop = 0;
    mountListing(root, source.outline.code, leaving.signal);
    const focusOnward = () => pagePart("onward").focus();
    const firstBoards = root.querySelector(".boards");
    controls = TASKS[task.kind]({ root, part: pagePart, words: source.outline.words, state, setDone, focusOnward, signal: leaving.signal }, task);
    setDone(Boolean(state.isDone));
    if (firstBoards?.isConnected) fitStage(task.frames ? writtenValues(task) : []);
  }

  document.addEventListener("keydown", (event) => {
    const action = controls.keys?.[event.key];
    const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!action || hasModifier || usesArrows(/** @type {HTMLElement} */ (event.target))) return;
    event.preventDefault();
    action();
  });

  return {
    /** @type {(newSource: Source, place: import("./place.js").Place) => void} */
    show(newSource, place) {
      const { outline } = newSource;
      if (!source) document.body.insertAdjacentHTML("beforeend", outline.sprites);
      if (outline !== source?.outline) printing.translate(outline.words);
      source = newSource;
      leaving.abort();
      leaving = new AbortController();
      printing.discard();
      progress.turnTo(source.dungeon);
      const isDone = (/** @type {import("./place.js").Place} */ each) => Boolean(progress.of(each).isDone);
      drawNavigation({ chapters: pagePart("chapters"), pager: pagePart("pager") }, outline, place, isDone, goTo);
      openScreen(place);
    },
    /** After a move to another screen, puts the focus where reading or answering begins. */
    focus() {
      pagePart("screen-title").focus({ preventScroll: true });
      controls.focus?.();
    },
  };
}
