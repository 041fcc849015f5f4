// The lesson's controls: its tabs, the choice of code, the hidden answer and the arrow keys.
import { scrollToMarks, scrollTogether } from "./boards.js";
import { mountPrinting } from "./paper.js";
import { mountStepper } from "./stepper.js";

/**
 * What the learner has chosen. It does not depend on the grid.
 * @typedef {{tab?: string, version?: string, code?: string, revealed?: boolean}} LessonState
 */

/**
 * Whether the arrow keys have a job of their own in `target`.
 * @param {HTMLElement} target
 */
function usesArrows(target) {
  if (target instanceof HTMLInputElement && target.id === "answer") return target.value !== "";
  if (target.matches(".scroll, .listing")) return target.scrollWidth > target.clientWidth;
  return target.isContentEditable || target.matches("input:not(#predict), textarea, select");
}

/**
 * Brings to life the lesson whose HTML is in `root`.
 * @param {HTMLElement} root
 * @param {import("./stepper.js").LessonData} data The parsed `Lesson::player_json`.
 * @param {(name: string) => any} loadMethod Gives the parsed `Lesson::method_json`.
 * @param {{state?: LessonState, onChange?: (state: LessonState) => void, loadPart?: (id: string) => string}} [options]
 *   `loadPart` gives `Lesson::hidden_part`, for HTML that has those parts empty.
 * @returns {{state: () => LessonState, destroy: () => void}}
 */
export function mountLesson(root, data, loadMethod, options = {}) {
  /** @type {(id: string) => any} */
  const element = (id) => root.querySelector(`#${id}`);
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
  const listening = new AbortController();
  const { signal } = listening;
  const tabs = all("#player [role=tab]");

  /** The saved choice of this kind, if a button offers it. @type {(kind: "tab" | "version" | "code") => string | undefined} */
  const saved = (kind) => all(`button[data-${kind}]`).map((button) => button.dataset[kind]).find((value) => value === options.state?.[kind]);
  const chosen = {
    tab: saved("tab") ?? "need",
    version: saved("version") ?? "table",
    code: saved("code") ?? data.code,
    revealed: options.state?.revealed === true,
  };
  /** @type {Map<string, import("./stepper.js").Playback[]>} */
  const loaded = new Map();
  const stepper = mountStepper(element, data, () => choose({ revealed: true }), signal);
  let hasShownSolution = false;

  /** As `element`, for a part that may still be empty. @type {(id: string) => any} */
  function filled(id) {
    const part = element(id);
    if (options.loadPart && !(part.content ?? part).hasChildNodes()) part.innerHTML = options.loadPart(id);
    return part;
  }

  function prepareSolution() {
    hasShownSolution = true;
    for (const section of all("#solution > section")) filled(section.id);
    // Not before the section is near, since finding the marks has the browser lay out every board.
    const nearness = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      scrollToMarks(element("why"));
      nearness.disconnect();
    });
    nearness.observe(element("why"));
    signal.addEventListener("abort", () => nearness.disconnect());
  }

  function drawChoices() {
    if (chosen.revealed && !hasShownSolution) prepareSolution();
    for (const tab of tabs) {
      tab.ariaSelected = String(tab.dataset.tab === chosen.tab);
      tab.tabIndex = tab.dataset.tab === chosen.tab ? 0 : -1;
    }
    for (const button of all("button[data-version]")) button.ariaPressed = String(button.dataset.version === chosen.version);
    for (const button of all("button[data-code]")) button.ariaPressed = String(button.dataset.code === chosen.code);
    for (const listing of all(".listing")) listing.hidden = listing.dataset.writtenIn !== chosen.code;
    element("reveal").textContent = chosen.revealed ? data.words.hideAnswer : data.words.showAnswer;
    element("verdict").firstElementChild.hidden = !chosen.revealed;
    element("solution").open = chosen.revealed;
  }

  function openTab() {
    const isVersus = chosen.tab === "versus";
    element("method").hidden = isVersus;
    element("versus").hidden = !isVersus;
    if (isVersus) {
      stepper.pause();
      element("versus").replaceChildren(...filled("why").cloneNode(true).querySelectorAll(":scope > :not(h2)"));
      scrollToMarks(element("versus"));
      return;
    }
    const playbacks = loaded.get(chosen.tab) ?? /** @type {import("./stepper.js").Playback[]} */ (loadMethod(chosen.tab));
    loaded.set(chosen.tab, playbacks);
    element("method").setAttribute("aria-labelledby", `tab-${chosen.tab}`);
    element("versions").hidden = playbacks.length === 1;
    stepper.show(playbacks.find(({ version }) => version === chosen.version) ?? playbacks[0]);
  }

  /** @param {LessonState} change */
  function choose(change) {
    Object.assign(chosen, change);
    drawChoices();
    if (change.tab || change.version) openTab();
    options.onChange?.({ ...chosen });
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const button = /** @type {HTMLElement} */ (event.target).closest("button");
    const { tab, version, code } = button?.dataset ?? {};
    if (button === element("reveal")) choose({ revealed: !chosen.revealed });
    if (code) choose({ code });
    if (!tab && !version) return;
    choose(tab ? { tab } : { version });
    // After a click, the arrow keys should step; they change tabs for one who came by keyboard.
    if (event.detail && !element("method").hidden) stepper.takeFocus();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const isOurs = (target === document.body || root.contains(target)) && root.getClientRects().length > 0;
    if (!move || !isOurs || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || usesArrows(target)) return;
    if (tabs.includes(target)) {
      const tab = tabs[(tabs.indexOf(target) + move + tabs.length) % tabs.length];
      choose({ tab: tab.dataset.tab });
      tab.focus();
    } else if (!element("method").hidden) {
      stepper.move(move);
    }
    event.preventDefault();
  }

  root.addEventListener("click", onClick, { signal });
  root.addEventListener("scroll", scrollTogether, { signal, capture: true });
  document.addEventListener("keydown", onKey, { signal });
  element("solution").addEventListener("toggle", () => {
    if (element("solution").open !== chosen.revealed) choose({ revealed: element("solution").open });
  }, { signal });
  mountPrinting(root, filled, data.words, signal);

  for (const hidden of all("#player, #lesson-tools")) hidden.hidden = false;
  drawChoices();
  openTab();
  return { state: () => ({ ...chosen }), destroy: () => listening.abort() };
}
