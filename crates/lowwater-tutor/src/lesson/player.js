// Plays the steps that were recorded for each method. Nothing is solved here.

/** @typedef {{tab?: string}} LessonState */
/** @typedef {{rows: number, cols: number, gains: string[], words: Record<string, string>}} LessonData */

/**
 * Brings to life the lesson whose HTML is in `root`.
 * @param {HTMLElement} root
 * @param {LessonData} data The parsed `Lesson::player_json`.
 * @param {(name: string) => any} loadMethod Gives the parsed `Lesson::method_json`.
 * @param {{state?: LessonState, onChange?: (state: LessonState) => void}} [options]
 * @returns {{state: () => LessonState, destroy: () => void}}
 */
export function mountLesson(root, data, loadMethod, options = {}) {
  /** @typedef {[row: number, col: number, text: string]} Write */
  /** @typedef {{question: string, answer: string, wrongAnswers: [string, string][]}} Prediction */
  /** @typedef {{text: string, clears: boolean, reads: [number, number][], writes: Write[], prediction: ?Prediction}} Step */
  /** @typedef {{name: string, about: string, ending: string, fixed: Write[], steps: Step[]}} Method */

  /** @type {(id: string) => any} */
  const element = (id) => root.querySelector(`#${id}`);
  /** @type {HTMLButtonElement[]} */
  const tabs = [...element("player").querySelectorAll("[role=tab]")];

  const state = () => ({ tab: tabs.find((tab) => tab.ariaSelected === "true")?.dataset.tab });
  let isMounted = false;
  /** @type {Method} */
  let method;
  let done = 0;
  let timer = 0;
  /** @type {HTMLElement[][]} */
  let tableCells = [];

  /** @type {(table: HTMLTableElement, rows: number, cols: number) => HTMLElement[][]} */
  function buildBoard(table, rows, cols) {
    /** @type {(row: HTMLElement, text: string | number) => void} */
    const label = (row, text) => row.append(Object.assign(document.createElement("th"), { textContent: text }));
    table.replaceChildren();
    const header = table.insertRow();
    for (let col = -1; col < cols; col++) label(header, col < 0 ? "" : col);
    return Array.from({ length: rows }, (_, number) => {
      const row = table.insertRow();
      label(row, number);
      return Array.from({ length: cols }, () => row.insertCell());
    });
  }

  const gainCells = buildBoard(element("gains"), data.rows, data.cols);
  gainCells.flat().forEach((cell, index) => (cell.textContent = data.gains[index]));

  /** The step that the learner is being asked about, if any. @returns {?Step} */
  function asked() {
    const step = method.steps[done];
    return element("predict").checked && step?.prediction ? step : null;
  }

  /** Scrolls a board, and never the page. @param {HTMLElement} cell */
  function reveal(cell) {
    const box = /** @type {HTMLElement} */ (cell.closest(".scroll"));
    const [inner, outer] = [cell.getBoundingClientRect(), box.getBoundingClientRect()];
    if (inner.left < outer.left || inner.right + inner.width > outer.right) box.scrollLeft += inner.left - outer.left - outer.width / 2;
    if (inner.top < outer.top || inner.bottom + inner.height > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 2;
  }

  function drawBoards() {
    const last = method.steps[done - 1];
    /** @type {string[][]} */
    const texts = tableCells.map((row) => row.map(() => (last?.clears ? "·" : "")));
    const shown = last?.clears ? [last] : method.steps.slice(0, done);
    for (const [row, col, text] of [...method.fixed, ...shown.flatMap((step) => step.writes)]) texts[row][col] = text.replaceAll(" ", "\n");

    for (const cell of element("stepper").querySelectorAll(".current, .read, .route")) cell.classList.remove("current", "read", "route");
    const focus = asked() ?? last;
    for (const [row, col] of focus?.reads ?? []) tableCells[row][col].classList.add("read");
    for (const [row, col] of focus?.writes ?? []) {
      for (const board of [gainCells, tableCells]) board[row][col].classList.add(focus.clears ? "route" : "current");
      if (focus === asked()) texts[row][col] = "?";
    }
    tableCells.forEach((cells, row) => cells.forEach((cell, col) => {
      if (cell.textContent !== texts[row][col]) cell.textContent = texts[row][col];
    }));
    element("stepper").querySelectorAll(".current").forEach(reveal);
  }

  /** @param {number} step */
  function goTo(step) {
    const total = method.steps.length;
    done = Math.max(0, Math.min(total, step));
    if (done === total) pause();
    drawBoards();
    element("slider").value = done;
    element("count").textContent = `${done} / ${total}`;
    element("arithmetic").textContent = done ? method.steps[done - 1].text : data.words.ready;
    element("ending").textContent = done === total ? method.ending : "";
    element("back").ariaDisabled = String(done === 0);
    element("next").ariaDisabled = String(done === total);
    element("guess").hidden = !asked();
    element("question").textContent = asked()?.prediction?.question ?? "";
    element("answer").value = "";
    element("feedback").textContent = "";
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    element("play").textContent = data.words.play;
  }

  function play() {
    element("predict").checked = false;
    element("play").textContent = data.words.pause;
    timer = setInterval(() => goTo(done + 1), Math.max(60, Math.min(1100, 40000 / method.steps.length)));
    goTo(done === method.steps.length ? 0 : done + 1);
  }

  /** @param {number} step */
  function stopAt(step) {
    pause();
    goTo(step);
  }

  /** @param {HTMLButtonElement} chosen */
  function select(chosen) {
    pause();
    for (const tab of tabs) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
    }
    if (isMounted) options.onChange?.(state());
    const found = chosen.dataset.tab === "versus" ? null : loadMethod(chosen.dataset.tab ?? "");
    element("method").hidden = !found;
    element("versus").hidden = Boolean(found);
    if (!found) return;
    method = found;
    const helpers = method.fixed.length ? 1 : 0;
    tableCells = buildBoard(element("table"), data.rows + helpers, data.cols + helpers);
    for (const [row, col] of method.fixed) tableCells[row][col].classList.add("helper");
    element("method").setAttribute("aria-labelledby", chosen.id);
    element("about").textContent = method.about;
    element("stepper").hidden = !method.steps.length;
    element("predict-label").hidden = !method.steps[0]?.prediction;
    element("legend").hidden = Boolean(method.steps[0]?.clears);
    element("slider").max = method.steps.length;
    goTo(0);
  }

  /** @param {SubmitEvent} event */
  function checkGuess(event) {
    event.preventDefault();
    const prediction = asked()?.prediction;
    if (!prediction) return;
    const guess = element("answer").value.normalize("NFKC").trim().replace("−", "-").replace(/^\+/, "");
    const isRight = guess === prediction.answer;
    if (isRight) goTo(done + 1);
    const hint = prediction.wrongAnswers.find(([wrong]) => wrong === guess)?.[1] ?? data.words.tryAgain;
    element("feedback").textContent = isRight ? data.words.correct : hint;
    element("answer").select();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLButtonElement} */ (event.target);
    if (target !== document.body && !root.contains(target)) return;
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey || target.matches("#answer, #slider, .scroll")) return;
    if (tabs.includes(target)) {
      const tab = tabs[(tabs.indexOf(target) + move + tabs.length) % tabs.length];
      select(tab);
      tab.focus();
    } else if (!element("method").hidden) {
      stopAt(done + move);
    }
    event.preventDefault();
  }

  for (const tab of tabs) {
    tab.addEventListener("click", (event) => {
      select(tab);
      // After a click, the arrow keys should step; they change tabs for one who came by keyboard.
      if (event.detail && !element("method").hidden) element("next").focus({ preventScroll: true });
    });
  }
  element("back").addEventListener("click", () => stopAt(done - 1));
  element("next").addEventListener("click", () => stopAt(done + 1));
  element("play").addEventListener("click", () => (timer ? pause() : play()));
  element("slider").addEventListener("input", () => stopAt(Number(element("slider").value)));
  element("predict").addEventListener("change", () => {
    stopAt(done === method.steps.length && element("predict").checked ? 0 : done);
    element("answer").focus();
  });
  element("guess").addEventListener("submit", checkGuess);
  const listening = new AbortController();
  document.addEventListener("keydown", onKey, { signal: listening.signal });

  element("player").hidden = false;
  select(tabs.find((tab) => tab.dataset.tab === options.state?.tab) ?? tabs[0]);
  isMounted = true;
  return {
    state,
    destroy() {
      clearInterval(timer);
      listening.abort();
    },
  };
}
