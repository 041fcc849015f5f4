// The game: the learner walks the knight through the dungeon. Health is a BigInt, since cells can pass 2^53.
import { boardOf, sprite } from "./boards.js";
import { wholeNumber } from "./questions.js";

/** @typedef {import("./boards.js").Cell} Cell */
/** @typedef {{prompt: string, start: string, target: ?{start: string, route: Cell[]}}} Game */

/** @type {(sentence: string, ...values: unknown[]) => string} */
const withValues = (sentence, ...values) => sentence.replace(/\{(\d)\}/g, (_, index) => `${values[index]}`);

/** @type {(scene: import("./course.js").Scene, game: Game) => import("./course.js").Controls} */
export function mountGame(scene, game) {
  const { root, part, words, state } = scene;
  const table = /** @type {HTMLTableElement} */ (root.querySelector(".board"));
  const board = boardOf(table);
  const gate = table.rows[1].cells[0];
  const lastStep = board.rows.length + board.rows[0].length - 2;
  let start = BigInt(state.start ?? game.start);
  let route = state.route ?? [];

  /** @type {(at: Cell) => bigint} */
  const gainOf = (at) => BigInt(board.cell(at).children[0].textContent ?? "");

  /** His health at the outset, and after each cell. */
  function healths() {
    const all = [start];
    for (const at of route) all.push(all[all.length - 1] + gainOf(at));
    return all;
  }

  function situation() {
    if (route.length === 0) return "waiting";
    if (healths()[route.length] < 1n) return "dead";
    if (route.length <= lastStep) return "walking";
    return game.target && start > BigInt(game.target.start) ? "wasteful" : "won";
  }

  /** The cell that a move enters, if he can make it. At the gate, either move leads in. @type {(way: "right" | "down") => ?Cell} */
  function next(way) {
    if (route.length === 0) return [0, 0];
    if (situation() !== "walking") return null;
    const [row, col] = route[route.length - 1];
    /** @type {Cell} */
    const to = way === "right" ? [row, col + 1] : [row + 1, col];
    return board.rows[to[0]]?.[to[1]] ? to : null;
  }

  /** @param {bigint} health */
  function narration(health) {
    const now = situation();
    if (now === "waiting") return game.prompt;
    if (now === "dead") return withValues(words.died, health);
    if (now === "wasteful") return withValues(words.wonWithSpare, start);
    if (now === "won") return withValues(words.won, start, health);
    const gain = gainOf(route[route.length - 1]);
    if (gain === 0n) return withValues(words.unharmed, health);
    return gain < 0n ? withValues(words.hurt, -gain, health) : withValues(words.healed, gain, health);
  }

  function drawBoard() {
    const now = situation();
    gate.querySelector(".sprite")?.remove();
    if (now === "waiting") gate.insertAdjacentHTML("beforeend", sprite("knight"));
    board.highlight({ route, knight: now === "waiting" ? null : { at: route[route.length - 1], hasFallen: now === "dead" } });
    for (const cell of table.querySelectorAll(".open")) cell.classList.remove("open");
    for (const at of [next("right"), next("down")]) if (at) board.cell(at).classList.add("open");
  }

  function drawControls() {
    const now = situation();
    const hadFocus = root.querySelector(".controls")?.contains(document.activeElement);
    part("enter").hidden = now !== "waiting";
    for (const way of /** @type {const} */ (["right", "down"])) {
      part(`go-${way}`).hidden = now !== "walking";
      part(`go-${way}`).ariaDisabled = `${!next(way)}`;
    }
    part("again").hidden = now === "waiting" || now === "walking";
    part("again").textContent = now === "wasteful" ? withValues(words.tryWith, start - 1n) : words.tryAgain;
    if (game.target) part("give-up").hidden = now === "won";
    if (hadFocus && !root.querySelector(".controls :focus:not([hidden])")) focusControls();
  }

  const focusControls = () => /** @type {HTMLElement} */ (root.querySelector(".controls button:not([hidden])")).focus({ preventScroll: true });

  function draw() {
    const all = healths();
    const health = all[route.length];
    const most = all.reduce((one, other) => (other > one ? other : one));
    part("health").textContent = `${health}`;
    part("health-level").style.width = `${Math.max(0, Number((health * 100n) / most))}%`;
    part("narration").textContent = narration(health);
    part("narration").className = situation();
    if (wholeNumber(part("start").value) !== start) part("start").value = `${start}`;
    drawBoard();
    drawControls();
    Object.assign(state, { start: `${start}`, route });
    scene.setDone(Boolean(state.isDone) || situation() === "won");
  }

  /** @param {?Cell} at */
  function enter(at) {
    if (!at) return;
    route = [...route, at];
    draw();
  }

  /** @type {(newStart: bigint, newRoute?: Cell[]) => void} */
  function restart(newStart, newRoute = []) {
    start = newStart < 1n ? 1n : newStart;
    route = newRoute;
    draw();
  }

  function stepBack() {
    restart(start, route.slice(0, -1));
  }

  const actions = {
    less: () => restart(start - 1n),
    more: () => restart(start + 1n),
    enter: () => enter(next("right")),
    "go-right": () => enter(next("right")),
    "go-down": () => enter(next("down")),
    again: () => restart(situation() === "wasteful" ? start - 1n : start),
    "give-up": () => game.target && restart(BigInt(game.target.start), game.target.route),
  };
  for (const [id, action] of Object.entries(actions)) part(id)?.addEventListener("click", action);
  part("start").addEventListener("input", () => {
    const typed = wholeNumber(part("start").value);
    if (typed !== null && typed >= 1n) restart(typed);
    else part("narration").textContent = words.badStart;
  });
  part("start").addEventListener("blur", () => (part("start").value = `${start}`));
  part("start").addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
    // The key goes on to press the button that gets the focus, so a value that is not his start must stay here.
    if (event.key === "Enter" && wholeNumber(part("start").value) === start) focusControls();
  });
  table.addEventListener("click", ({ target }) => {
    const tapped = /** @type {Element} */ (target).closest("td");
    enter([next("right"), next("down")].find((at) => at && board.cell(at) === tapped) ?? null);
  });

  table.classList.add("gated");
  draw();
  return { keys: { ArrowRight: actions["go-right"], ArrowDown: actions["go-down"], ArrowLeft: stepBack, ArrowUp: stepBack } };
}
