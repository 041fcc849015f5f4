// The one message under the dungeon, which a screen reader announces.
import { byId, create } from "./dom.js";
import { say } from "./words.js";

/** @typedef {import("./words.js").Sentence} Sentence */
/** @typedef {{sentences: Sentence[], values?: Record<string, unknown>, quoted?: string, isFault?: boolean}} Notice `quoted` is the reader's own text. */
/** @typedef {{kind: Sentence, message?: string, flags?: string[]}} Refusal */

/** @type {(refusal: Refusal, outcome: Sentence) => Notice} */
export function refusalNotice(refusal, outcome) {
  const sentences = [refusal.kind, outcome];
  if (refusal.flags?.includes("wall")) sentences.push("noWalls");
  if (refusal.flags?.length) sentences.push("flagsAreTheProgram");
  return { sentences, values: refusal, quoted: refusal.message, isFault: true };
}

/** @type {(notice: ?Notice, language: import("./words.js").Language) => void} */
export function showNotice(notice, language) {
  const box = byId("notice");
  box.classList.toggle("fault", Boolean(notice?.isFault));
  box.replaceChildren();
  if (!notice) return;
  if (notice.isFault) box.closest("details")?.setAttribute("open", "");
  const sentences = notice.sentences.map((sentence) => say(language, sentence, notice.values));
  box.append(create("p", { textContent: sentences.join(language === "zh" ? "" : " ") }));
  if (notice.quoted) box.append(create("pre", { textContent: notice.quoted, lang: "en" }));
}
