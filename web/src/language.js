// The language that the learner last chose, for an address that names none.

const KEY = "lowwater-language";

/** A language's tag: the one that was chosen, or else the browser's own. */
export function preferredLanguage() {
  try {
    return localStorage.getItem(KEY) ?? navigator.language;
  } catch {
    return navigator.language;
  }
}

/** @param {import("./words.js").Language} language */
export function rememberLanguage(language) {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // Storage is switched off, so only the address keeps the language.
  }
}
