// Starts the lesson in the one-file page, whose data lies in script elements.
import { mountLesson } from "./player.js";
import { mountTheme } from "./theme.js";

/** @type {(selector: string) => HTMLElement} */
const pagePart = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @type {(name: string) => any} */
const embedded = (name) => JSON.parse(pagePart(`#data-${name}`).textContent ?? "");

mountTheme(pagePart("#theme"));
mountLesson(pagePart("main"), embedded("player"), embedded, { state: { tab: pagePart("main").dataset.firstTab } });
