// Lays out the list of earlier drafts.

import { button, element } from "./element.js";

/** @import {Draft} from "./drafts.js" */
/** @import {Words} from "./words.js" */

/**
 * @param {Draft[]} drafts
 * @param {Words} words
 * @param {{open: (draft: Draft) => void, remove: (draft: Draft) => void}} actions
 */
export function layOutDrafts(drafts, words, { open, remove }) {
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });
  return drafts.map((draft) => {
    const title = draft.savedAt ? dates.format(draft.savedAt) : words.undatedDraft;
    const openButton = button(words.openDraft, () => open(draft));
    const removeButton = button(words.removeDraft, () => confirm(words.confirmRemoval) && remove(draft));
    const heading = element("div", { class: "check-actions" }, element("span", {}, title), openButton, removeButton);
    // A keyboard can reach the code, to scroll it.
    const code = element("pre", { tabindex: "0", role: "group", "aria-label": title }, draft.text);
    return element("li", {}, heading, code);
  });
}
