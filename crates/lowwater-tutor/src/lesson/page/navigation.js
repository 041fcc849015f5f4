// The list of chapters above a screen, and the pager under it.

/** @typedef {import("./place.js").Place} Place */

/** @type {(className: string, text: string) => HTMLElement} */
const span = (className, text) => Object.assign(document.createElement("span"), { className, textContent: text });

/**
 * @param {{chapters: HTMLElement, pager: HTMLElement}} bars
 * @param {import("./place.js").Outline} outline
 * @param {Place} here
 * @param {(place: Place) => boolean} isDone
 * @param {(place: Place) => void} goTo
 */
export function drawNavigation(bars, { chapters, words }, here, isDone, goTo) {
  const places = chapters.flatMap(({ id, screens }) => screens.map((title, screen) => ({ chapter: id, screen, title })));
  const index = places.findIndex(({ chapter, screen }) => chapter === here.chapter && screen === here.screen);

  /** @type {(place: Place, id: string, ...content: (Node | string)[]) => HTMLButtonElement} */
  function link({ chapter, screen }, id, ...content) {
    const button = Object.assign(document.createElement("button"), { type: "button", id });
    button.append(...content);
    button.addEventListener("click", () => goTo({ chapter, screen }));
    return button;
  }

  bars.chapters.ariaLabel = words.chapters;
  bars.chapters.replaceChildren(...chapters.map(({ id, number, title }) => {
    const button = link({ chapter: id, screen: 0 }, `view-${id}`, span("number", `${number ?? "+"}`), span("name", title));
    return Object.assign(button, { title, ariaCurrent: id === here.chapter ? "step" : null });
  }));

  const dots = span("dots", "");
  for (const place of places.filter(({ chapter }) => chapter === here.chapter)) {
    const dot = link(place, `screen-${place.screen + 1}`);
    Object.assign(dot, { title: place.title, ariaLabel: place.title, ariaCurrent: place.screen === here.screen ? "step" : null });
    dot.classList.toggle("done", isDone(place));
    dots.append(dot);
  }
  const before = places[index - 1];
  const after = places[index + 1];
  const back = link(before ?? here, "back", "← ", span("name", words.back));
  const onward = link(after ?? here, "onward", words.onward, span("name", after?.title ?? ""), " →");
  back.disabled = !before;
  onward.disabled = !after;
  bars.pager.ariaLabel = words.screens;
  bars.pager.replaceChildren(back, dots, onward);
}
