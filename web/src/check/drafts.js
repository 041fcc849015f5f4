// The learner's code, kept in this browser's storage and nowhere else.
//
// A page writes only to a draft that it began itself, so no tab can overwrite the code of another. A draft's key
// is `lowwater.check.LANGUAGE`, and then `.TIME.RANDOM` if its time is known. Its value is the code.

import { CODE_LANGUAGES } from "./languages.js";

/** @import {CodeLanguage} from "./protocol.js" */
/** @typedef {{key: string, text: string, savedAt: number}} Draft `savedAt` is 0 if it is not known. */

const PREFIX = "lowwater.check.";
const LANGUAGE_KEY = `${PREFIX}language`;

/** The drafts in one language. */
export class Drafts {
  #stem;
  #template;
  /** @type {string | null} The draft that this page is writing. */
  #ownKey = null;

  /** @param {CodeLanguage} codeLanguage */
  constructor(codeLanguage) {
    this.#stem = PREFIX + codeLanguage;
    this.#template = CODE_LANGUAGES[codeLanguage].template;
  }

  /** The code to begin with: what this tab held before a reload, or else the newest draft, or else the template. */
  open() {
    const drafts = this.#all();
    const lastKey = attempt(() => sessionStorage.getItem(this.#stem));
    const draft = drafts.find(({ key }) => key === lastKey) ?? drafts.at(0);
    if (!draft) return this.#template;
    attempt(() => sessionStorage.setItem(this.#stem, draft.key));
    return draft.text;
  }

  /**
   * @param {string} text
   * @returns {boolean} False if storage is forbidden or full.
   */
  save(text) {
    // Later than every other draft, even if the clock has been set back.
    const savedAt = Math.max(Date.now(), (this.#all().at(0)?.savedAt ?? 0) + 1);
    const key = `${this.#stem}.${savedAt}.${crypto.getRandomValues(new Uint32Array(1))}`;
    try {
      localStorage.setItem(key, text);
    } catch {
      return false;
    }
    if (this.#ownKey) localStorage.removeItem(this.#ownKey);
    this.#ownKey = key;
    attempt(() => sessionStorage.setItem(this.#stem, key));
    return true;
  }

  /** Leaves this page's draft as it is. The next save begins another. */
  setAside() {
    this.#ownKey = null;
  }

  /**
   * The drafts that are worth going back to, newest first.
   * @param {string} shown The code in the editor.
   */
  others(shown) {
    const seen = new Set([shown.trim(), this.#template.trim(), ""]);
    const others = [];
    for (const draft of this.#all()) {
      if (draft.key === this.#ownKey || seen.has(draft.text.trim())) continue;
      seen.add(draft.text.trim());
      others.push(draft);
    }
    return others;
  }

  /** @param {Draft} unwanted Its copies go too, since `others` shows them as one. */
  remove(unwanted) {
    for (const { key, text } of this.#all()) {
      if (text.trim() === unwanted.text.trim()) localStorage.removeItem(key);
    }
  }

  /** @returns {Draft[]} Newest first. */
  #all() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key === this.#stem || key.startsWith(`${this.#stem}.`))
      .map((key) => ({ key, text: localStorage.getItem(key) ?? "", savedAt: parseInt(key.slice(this.#stem.length + 1)) || 0 }))
      .sort((a, b) => b.savedAt - a.savedAt);
  }
}

/** @returns {CodeLanguage} This tab's last choice, or else that of any tab. */
export function recallCodeLanguage() {
  const chosen = attempt(() => sessionStorage.getItem(LANGUAGE_KEY) ?? localStorage.getItem(LANGUAGE_KEY));
  return chosen && Object.hasOwn(CODE_LANGUAGES, chosen) ? /** @type {CodeLanguage} */ (chosen) : "python";
}

/** @param {CodeLanguage} codeLanguage */
export function keepCodeLanguage(codeLanguage) {
  attempt(() => sessionStorage.setItem(LANGUAGE_KEY, codeLanguage));
  attempt(() => localStorage.setItem(LANGUAGE_KEY, codeLanguage));
}

/**
 * @template T
 * @param {() => T} useStorage
 * @returns {T | null} Null if storage is forbidden or full.
 */
function attempt(useStorage) {
  try {
    return useStorage();
  } catch {
    return null;
  }
}
