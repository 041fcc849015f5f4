// The numbers of rows and of columns, which are typed, or stepped with − and + or with the arrow keys.
import { resized, sizeOf } from "./grids.js";
import { watchTyping, wholeNumber } from "./typing.js";

/** @typedef {import("./grids.js").Grid} Grid */

/** Each side of a `Size`, and its name in the ids of its controls. */
const SIDES = /** @type {const} */ ([["rows", "row"], ["cols", "column"]]);

/**
 * @param {(id: string) => HTMLElement} part
 * @param {import("./index.js").Limits} limits
 * @param {import("./typing.js").Draft} draft
 * @param {(grid: Grid) => void} onStep
 */
export function mountSizes(part, limits, draft, onStep) {
  /** @type {(count: number) => boolean} */
  const isAllowed = (count) => count >= 1 && count <= limits.side;

  const controls = SIDES.map(([side, name]) => {
    const input = /** @type {HTMLInputElement} */ (part(`${name}-count`));
    const remove = part(`remove-${name}`);
    const add = part(`add-${name}`);
    /** @type {(grid: Grid, count: number) => Grid} */
    const withCount = (grid, count) => resized(grid, { ...sizeOf(grid), [side]: count });

    const typing = watchTyping(input, draft, {
      numberIn: (_, grid) => sizeOf(grid)[side],
      // Each key starts from the dungeon before the typing, so the 1 of 12 cuts nothing off for good.
      apply(_, grid) {
        const count = wholeNumber(input.value) ?? 0;
        if (isAllowed(count)) return { grid: withCount(grid, count) };
        return { fault: { sentences: ["badSize"], values: { ...sizeOf(grid), side: limits.side }, isFault: true } };
      },
    });

    /** @param {number} by */
    function step(by) {
      const grid = draft.history.grid();
      const count = sizeOf(grid)[side] + by;
      if (isAllowed(count)) onStep(withCount(grid, count));
    }

    remove.addEventListener("click", () => step(-1));
    add.addEventListener("click", () => step(1));
    input.addEventListener("keydown", (event) => {
      if (event.isComposing) return;
      if (event.key === "Enter") typing.finish();
      else if (event.key === "ArrowUp") step(1);
      else if (event.key === "ArrowDown") step(-1);
      else return;
      event.preventDefault();
      input.select();
    });
    return { side, input, remove, add, typing };
  });

  return {
    finishTyping: () => controls.forEach(({ typing }) => typing.finish()),
    /** @param {Grid} grid */
    show(grid) {
      for (const { side, input, remove, add, typing } of controls) {
        const count = sizeOf(grid)[side];
        typing.write(input, count);
        remove.ariaDisabled = `${count === 1}`;
        add.ariaDisabled = `${count === limits.side}`;
      }
    },
  };
}
