// The tasks that are questions: pick an answer, type a number, or think and then look.

/** @typedef {import("./course.js").Scene} Scene */
/** @typedef {import("./course.js").Controls} Controls */
/** @typedef {{text: string, answer: string, slips: [string, string][], hint: string}} Question */

/**
 * A whole number from any keyboard.
 * @param {string} typed
 * @returns {?bigint}
 */
export function wholeNumber(typed) {
  const text = typed.normalize("NFKC").trim().replace(/^[−–—]+/, "-");
  return /^[+-]?\d+$/.test(text) ? BigInt(text) : null;
}

/** @type {(scene: Scene, text: string, isPraise?: boolean) => void} */
export function giveFeedback({ part }, text, isPraise = false) {
  part("feedback").textContent = text;
  part("feedback").className = isPraise ? "praise" : "hint";
}

/**
 * Makes the form for a number work.
 * @param {Scene} scene
 * @param {() => void} onRight
 */
export function mountAnswerForm(scene, onRight) {
  const { part, words } = scene;
  /** @type {?Question} */
  let asked = null;

  part("guess").addEventListener("submit", (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!asked) return;
    const guess = wholeNumber(part("answer").value)?.toString();
    if (guess === asked.answer) {
      onRight();
      giveFeedback(scene, asked ? words.correctSoFar : words.correct, true);
    } else if (guess === undefined) {
      giveFeedback(scene, words.notANumber);
    } else {
      giveFeedback(scene, asked.slips.find(([slip]) => slip === guess)?.[1] ?? asked.hint);
    }
    if (asked) part("answer").select();
  });

  return {
    /** @param {?Question} question */
    ask(question) {
      const wasAnswering = part("guess").contains(document.activeElement);
      asked = question;
      part("guess").hidden = !question;
      part("question").textContent = question?.text ?? "";
      part("answer").value = "";
      giveFeedback(scene, "");
      if (wasAnswering && !question) scene.focusOnward();
    },
    /** A phone's keyboard would cover the board, so there the learner opens it. */
    focus() {
      if (asked && !matchMedia("(pointer: coarse)").matches) part("answer").focus({ preventScroll: true });
    },
  };
}

/** @type {(scene: Scene, question: Question) => Controls} */
export function mountCalculation(scene, question) {
  const form = mountAnswerForm(scene, solve);
  function solve() {
    form.ask(null);
    scene.setDone(true);
  }
  scene.part("give-up").addEventListener("click", solve);
  form.ask(scene.state.isDone ? null : question);
  return { focus: form.focus };
}

/** @type {(scene: Scene, quiz: {choices: {objection: ?string}[]}) => Controls} */
export function mountQuiz(scene, { choices }) {
  const buttons = [...scene.root.querySelectorAll(".choices button")];

  function showSolved() {
    buttons.forEach((button, index) => {
      if (choices[index].objection) button.toggleAttribute("hidden", true);
      else button.className = "right-choice";
    });
  }

  buttons.forEach((button, index) => button.addEventListener("click", () => {
    const { objection } = choices[index];
    giveFeedback(scene, objection ?? "");
    if (objection) {
      button.className = "wrong-choice";
      return;
    }
    showSolved();
    scene.setDone(true);
  }));
  if (scene.state.isDone) showSolved();
  return {};
}

/** The screen is done when each answer has been looked at. @type {(scene: Scene) => Controls} */
export function mountRiddles(scene) {
  const unopened = new Set(scene.root.querySelectorAll(".riddle"));
  for (const riddle of unopened) {
    riddle.addEventListener("toggle", () => {
      unopened.delete(riddle);
      if (unopened.size === 0) scene.setDone(true);
    });
  }
  return {};
}
