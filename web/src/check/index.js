// "Check my code": an editor, its buttons, and the judge's report.

import "./check.css";
import { Checker } from "./checker.js";
import { layOutDrafts } from "./draft-list.js";
import { Drafts, TEMPLATES, keepCodeLanguage, recallCodeLanguage } from "./drafts.js";
import { mountEditor } from "./editor.js";
import { button, element } from "./element.js";
import { layOut } from "./report.js";
import { WORDS } from "./words.js";

/** @import {Draft} from "./drafts.js" */
/** @import {CodeLanguage, Grid, Progress, Report} from "./protocol.js" */
/** @typedef {keyof typeof WORDS} Language */
/** @typedef {Progress["stage"] | "stopped" | "failed"} Status */

/** @type {[CodeLanguage, string][]} */
const CODE_LANGUAGES = [
  ["python", "Python"],
  ["javascript", "JavaScript"],
];

/** The parts whose text is the sentence of the same name. */
const LABELLED_PARTS = /** @type {const} */ ([
  "intro", "codeLanguage", "keys", "check", "stop", "reset", "undo", "notSaved", "draftsHelp", "pythonNote", "elsewhere", "outdated",
]);

/**
 * @param {HTMLElement} root
 * @param {{wasm: Blob, language: Language, openGrid: (grid: Grid) => void}} options
 * @returns {{setLanguage: (language: Language) => void, setGrid: (grid: Grid) => void}}
 */
export function mountCheck(root, { wasm, language, openGrid }) {
  const checker = new Checker(wasm);
  const drafts = { python: new Drafts("python"), javascript: new Drafts("javascript") };
  const parts = buildParts(root);
  let codeLanguage = recallCodeLanguage();
  /** @type {string | null} The code that the undo button brings back, until the next edit. */
  let replacedCode = null;
  /** @type {Grid | null} */
  let ownGrid = null;
  /** @type {AbortController | null} */
  let running = null;
  /** @type {Status | null} */
  let status = null;
  let errorDetails = "";
  /** @type {{report: Report, source: string} | null} */
  let result = null;

  const editor = mountEditor(parts.editor, {
    firstText: (language) => drafts[language].open(),
    onChange() {
      parts.notSaved.hidden = drafts[codeLanguage].save(editor.text());
      keepCodeLanguage(codeLanguage);
      replacedCode = null;
      showState();
      showDrafts();
    },
    onSubmit: () => check(null),
  });

  /**
   * Puts the text in the place of the editor's code, which stays among the drafts.
   * @param {string} text
   * @param {{offersUndo: boolean}} options Undoing is offered in any case if the code could not be saved.
   */
  function replaceCode(text, { offersUndo }) {
    const code = editor.text();
    // Saved again, since another tab may have deleted the draft that this one shows, or gone on with it.
    const isSaved = drafts[codeLanguage].save(code);
    drafts[codeLanguage].setAside();
    editor.replace(text);
    if (offersUndo || !isSaved) replacedCode = code;
    showState();
  }

  /** @param {Grid | null} grid The one grid to try, or null for the whole check. */
  async function check(grid) {
    if (running) return;
    const source = editor.text();
    const { signal } = (running = new AbortController());
    const onProgress = (/** @type {Progress} */ { stage, fraction }) => {
      status = stage;
      if (fraction === null) parts.progress.removeAttribute("value");
      else parts.progress.value = fraction;
      showState();
    };
    [result, errorDetails] = [null, ""];
    showReport();
    onProgress({ stage: "testing", fraction: 0 });
    try {
      result = { report: await checker.check({ codeLanguage, source, grid }, onProgress, signal), source };
      status = null;
    } catch (error) {
      status = signal.aborted ? "stopped" : "failed";
      if (!signal.aborted) errorDetails = ` (${/** @type {Error} */ (error).message})`;
    }
    running = null;
    const wasOnButton = parts.actions.contains(document.activeElement);
    if (document.activeElement === parts.stop) parts.check.focus();
    showState();
    showReport();
    // Someone who has gone back to typing, or to another part of the page, is left there.
    if (result && wasOnButton) parts.report.scrollIntoView({ block: "nearest" });
  }

  function showState() {
    const words = WORDS[language];
    for (const button of [parts.check, parts.tryMine]) button.ariaDisabled = String(running !== null);
    parts.choices.disabled = running !== null;
    parts.stop.hidden = parts.progress.hidden = running === null;
    parts.tryMine.hidden = ownGrid === null;
    if (ownGrid) parts.tryMine.textContent = words.tryMine(`${ownGrid.length}×${ownGrid[0].length}`);
    parts.reset.hidden = replacedCode !== null;
    parts.undo.hidden = replacedCode === null;
    parts.pythonNote.hidden = codeLanguage !== "python";
    parts.outdated.hidden = result === null || result.source === editor.text();

    // The verdict is for a screen reader to announce; others see it in the report.
    const headline = result?.report.blocks[language][0];
    const text = status ? words[status] + errorDetails : headline ? headline.verdict + headline.text : "";
    if (parts.status.textContent !== text) parts.status.textContent = text;
    parts.status.classList.toggle("check-spoken", status === null);
  }

  function showReport() {
    parts.report.hidden = result === null;
    parts.report.dataset.verdict = result?.report.verdict ?? "";
    if (!result) return parts.report.replaceChildren();
    const words = WORDS[language];
    const { blocks, grid, line } = result.report;
    const links = element("div", { class: "check-actions" });
    if (line) links.append(button(words.goToLine(line), () => editor.goToLine(line)));
    if (grid) links.append(button(words.openGrid, () => openGrid(grid)));
    parts.report.replaceChildren(parts.outdated, ...layOut(blocks[language], words), links);
  }

  function showDrafts() {
    const words = WORDS[language];
    const others = drafts[codeLanguage].others(editor.text());
    parts.drafts.hidden = others.length === 0;
    parts.draftsTitle.textContent = words.drafts(others.length);
    const open = (/** @type {Draft} */ draft) => {
      replaceCode(draft.text, { offersUndo: false });
      parts.drafts.open = false;
      editor.goToLine(1);
    };
    const remove = (/** @type {Draft} */ draft) => {
      drafts[codeLanguage].remove(draft);
      showDrafts();
      parts.draftsTitle.focus();
    };
    // This runs at each key, so the list is made only while it can be seen.
    const items = parts.drafts.open ? layOutDrafts(others, words, { open, remove }) : [];
    parts.draftList.replaceChildren(...items);
  }

  function showWords() {
    const words = WORDS[language];
    for (const name of LABELLED_PARTS) {
      parts[name].textContent = words[name];
    }
    parts.report.ariaLabel = words.report;
    editor.setAttributes({ "aria-label": words.editor, "aria-description": words.keys });
    showState();
    showReport();
    showDrafts();
  }

  for (const [value, name] of CODE_LANGUAGES) {
    const radio = element("input", { type: "radio", name: "check-language", value });
    radio.checked = value === codeLanguage;
    radio.onchange = () => {
      [codeLanguage, result, status, errorDetails] = [value, null, null, ""];
      replacedCode = null;
      keepCodeLanguage(value);
      editor.show(value);
      showWords();
    };
    parts.choices.append(element("label", {}, radio, name));
  }
  parts.check.onclick = () => check(null);
  parts.tryMine.onclick = () => check(ownGrid);
  parts.stop.onclick = () => running?.abort();
  parts.reset.onclick = () => {
    if (editor.text() === TEMPLATES[codeLanguage]) return;
    replaceCode(TEMPLATES[codeLanguage], { offersUndo: true });
    parts.undo.focus();
  };
  parts.undo.onclick = () => {
    if (replacedCode !== null) editor.replace(replacedCode);
    parts.reset.focus();
  };
  parts.drafts.ontoggle = showDrafts;
  addEventListener("storage", showDrafts);
  editor.show(codeLanguage);
  showWords();

  return {
    setLanguage(changed) {
      language = changed;
      showWords();
    },
    setGrid(grid) {
      ownGrid = grid;
      showState();
    },
  };
}

/**
 * Fills the root with the parts, still without their words.
 * @param {HTMLElement} root
 */
function buildParts(root) {
  const faint = () => element("p", { class: "faint" });
  const action = (/** @type {string} */ id) => element("button", { type: "button", id });
  const parts = {
    intro: element("p"),
    codeLanguage: element("legend", { class: "check-spoken" }),
    choices: element("fieldset"),
    reset: action("check-reset"),
    undo: action("check-undo"),
    notSaved: element("p", { id: "check-unsaved", role: "alert", hidden: "" }),
    editor: element("div", { id: "check-editor" }),
    keys: element("p", { class: "faint check-keys" }),
    actions: element("div", { class: "check-actions" }),
    check: action("check-run"),
    tryMine: action("check-mine"),
    stop: action("check-stop"),
    status: element("p", { id: "check-status", role: "status" }),
    progress: element("progress", { "aria-labelledby": "check-status" }),
    report: element("section", { id: "check-report" }),
    outdated: element("p", { class: "check-outdated" }),
    drafts: element("details", { id: "check-drafts" }),
    draftsTitle: element("summary"),
    draftsHelp: faint(),
    draftList: element("ul"),
    pythonNote: faint(),
    elsewhere: element("span"),
  };
  parts.choices.append(parts.codeLanguage);
  parts.actions.append(parts.check, parts.tryMine, parts.stop);
  parts.drafts.append(parts.draftsTitle, parts.draftsHelp, parts.draftList);
  const command = element("code", {}, "lowwater check solution.cpp");
  root.append(
    element(
      "div",
      { class: "check" },
      parts.intro,
      element("div", { class: "check-bar" }, parts.choices, parts.reset, parts.undo),
      parts.editor,
      parts.notSaved,
      parts.keys,
      parts.actions,
      element("div", { class: "check-progress" }, parts.progress, parts.status),
      parts.report,
      parts.drafts,
      parts.pythonNote,
      element("p", { class: "faint" }, parts.elsewhere, " ", command),
    ),
  );
  return parts;
}
