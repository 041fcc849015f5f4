// Lays out a report's blocks (crates/lowwater-tutor/src/judge/report/block.rs).

import { element } from "./element.js";
import { playback } from "./playback.js";

/** @import {Words} from "./words.js" */
/**
 * @typedef {[number, number]} Place
 * @typedef {{title: string, origin: Place, cells: string[][], route: Place[], marked: Place | null, is_wrong: boolean}} Panel
 */

/** A larger grid is described in words, if the report has any for it. */
const MAX_DRAWN_CELLS = 400;

/** @type {Record<string, (block: any, words: Words) => HTMLElement>} */
const LAYOUTS = {
  headline: ({ accepted, verdict, text }) =>
    element("p", { class: "check-headline" }, element("strong", { class: accepted ? "good" : "bad" }, verdict), text),
  answers: ({ expected, got }) => element("dl", { class: "check-answers" }, answer(expected, "good"), answer(got, "bad")),
  paragraph: ({ lead, text }, words) =>
    lead ? element("p", { class: "check-finding" }, element("strong", {}, lead), words.space, text) : element("p", {}, text),
  note: ({ text }) => element("p", { class: "faint" }, text),
  lines: ({ lines }) => element("p", { class: "check-lines" }, lines.join("\n")),
  output: ({ title, lines }) => figure(title, element("pre", {}, lines.join("\n"))),
  command: ({ title, text }) => figure(title, element("pre", { class: "check-copy" }, text)),
  table({ panels, order, key }, words) {
    const laidOut = sideBySide(panels, key, words);
    // The solution's table is the second.
    const [gains, own, ...others] = laidOut.querySelectorAll("table");
    if (order.length > 1) laidOut.append(playback({ panel: panels[1], table: own }, [gains, ...others], order, words));
    return laidOut;
  },
  why_forward_fails({ grid, link }) {
    const language = document.documentElement.lang.slice(0, 2);
    return element("p", {}, element("a", { href: `#grid=${grid.join("_")}&lang=${language}&view=forward` }, link));
  },
  grids({ panels, key, in_words }, words) {
    if (in_words.length > 0 && panels[0].cells.flat().length > MAX_DRAWN_CELLS) return LAYOUTS.lines({ lines: in_words }, words);
    return sideBySide(panels, key, words);
  },
};

/**
 * @param {{kind: string}[]} blocks
 * @param {Words} words
 */
export function layOut(blocks, words) {
  return blocks.map((block) => LAYOUTS[block.kind](block, words));
}

/**
 * @param {Panel[]} panels
 * @param {string | null} key
 * @param {Words} words
 */
function sideBySide(panels, key, words) {
  const figures = panels.map((panel) => figure(panel.title, table(panel, words)));
  return element("div", {}, element("div", { class: "check-panels" }, ...figures), element("p", { class: "faint" }, key ?? ""));
}

/**
 * @param {[string, string]} labelled
 * @param {string} tone
 */
function answer([label, value], tone) {
  return element("div", {}, element("dt", {}, label), element("dd", { class: tone }, value));
}

/**
 * @param {string} title
 * @param {HTMLElement} content It may be wider than the page, so a keyboard can reach and scroll it.
 */
function figure(title, content) {
  const scroller = element("div", { class: "check-scroll", tabindex: "0", role: "group", "aria-label": title }, content);
  return element("figure", {}, element("figcaption", {}, title), scroller);
}

/**
 * @param {Panel} panel
 * @param {Words} words
 */
function table({ origin: [top, left], cells, route, marked, is_wrong }, words) {
  const onRoute = new Set(route.map(String));
  const cell = (/** @type {string} */ text, /** @type {number} */ row, /** @type {number} */ col) => {
    const made = element("td", {}, text);
    const mark = (/** @type {string} */ name, /** @type {string} */ spoken) => {
      made.classList.add(name);
      made.append(element("span", { class: "check-spoken" }, ` (${spoken})`));
    };
    if (onRoute.has(`${row},${col}`)) {
      mark("on-route", words.onRoute);
      if (onRoute.has(`${row},${col + 1}`)) made.classList.add("goes-right");
      if (onRoute.has(`${row + 1},${col}`)) made.classList.add("goes-down");
    }
    if (String(marked) === `${row},${col}`) mark(is_wrong ? "wrong" : "marked", is_wrong ? words.wrongCell : words.markedCell);
    return made;
  };
  const heading = (/** @type {string} */ scope, /** @type {number} */ index) => element("th", { scope }, String(index));
  const head = element("tr", {}, element("td", { class: "corner" }), ...cells[0].map((_, col) => heading("col", left + col)));
  const rows = cells.map((texts, row) =>
    element("tr", {}, heading("row", top + row), ...texts.map((text, col) => cell(text, top + row, left + col))),
  );
  return element("table", { class: "check-grid" }, element("thead", {}, head), element("tbody", {}, ...rows));
}
