// "Check my code": an editor, its buttons, and the judge's report.

import "./check.css";
import { startRust } from "../rust.js";
import { runtimeSize } from "../sandbox/runtimes.js";
import { Checker } from "./checker.js";
import { layOutDrafts } from "./draft-list.js";
import { Drafts, keepCodeLanguage, recallCodeLanguage } from "./drafts.js";
import { mountEditor } from "./editor.js";
import { button, element } from "./element.js";
import { CODE_LANGUAGES } from "./languages.js";
import { buildParts } from "./parts.js";
import { layOut } from "./report.js";
import { WORDS } from "./words.js";

/** @import {Rust} from "../rust.js" */
/** @import {Draft} from "./drafts.js" */
/** @import {CodeLanguage, Grid, Progress, Report} from "./protocol.js" */
/** @typedef {keyof typeof WORDS} Language */
/** @typedef {Progress["stage"] | "stopped" | "failed"} Status */
/** @typedef {{codeLanguage?: CodeLanguage, report?: Report}} Recognised Another language that the page runs, or a report on one that it does not. */

/** The parts whose text is the sentence of the same name. */
const LABELLED_PARTS = /** @type {const} */ ([
  "intro", "codeLanguage", "keys", "check", "stop", "reset", "undo", "notSaved", "draftsHelp", "elsewhere", "outdated",
]);

/**
 * @param {HTMLElement} root
 * @param {{wasm: Blob, language: Language, openGrid: (grid: Grid) => void}} options
 * @returns {{setLanguage: (language: Language) => void, setGrid: (grid: Grid) => void}}
 */
export function mountCheck(root, { wasm, language, openGrid }) {
  const drafts = { python: new Drafts("python"), cpp: new Drafts("cpp"), javascript: new Drafts("javascript") };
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
  /** The page chose the language for the code that was pasted, and says so until the next edit. */
  let hasSwitched = false;
  /** @type {Rust | null} A paste cannot wait for it. */
  let rust = null;
  const rustStarted = wasm.arrayBuffer().then(async (bytes) => (rust = await startRust(await WebAssembly.compile(bytes))));
  const checker = new Checker(wasm, rustStarted);

  const editor = mountEditor(parts.editor, {
    firstText: (language) => drafts[language].open(),
    onChange() {
      parts.notSaved.hidden = drafts[codeLanguage].save(editor.text());
      keepCodeLanguage(codeLanguage);
      replacedCode = null;
      hasSwitched = false;
      showState();
      showDrafts();
    },
    onPaste(text) {
      const other = running ? null : recognise(text).codeLanguage;
      if (other) switchTo(other, text);
      return Boolean(other);
    },
    onSubmit: () => check(null),
  });

  /** @type {(source: string) => Recognised} */
  function recognise(source) {
    return rust?.({ check: { recognise: { codeLanguage, source: source.toWellFormed() } } }) ?? {};
  }

  /** @param {CodeLanguage} chosen */
  function choose(chosen) {
    codeLanguage = chosen;
    result = null;
    status = null;
    errorDetails = "";
    replacedCode = null;
    hasSwitched = false;
    keepCodeLanguage(chosen);
    editor.show(chosen);
    showWords();
  }

  /**
   * @param {CodeLanguage} other
   * @param {string} source It is written in that language.
   */
  function switchTo(other, source) {
    choose(other);
    replaceCode(source, { offersUndo: false });
    hasSwitched = true;
    showState();
    parts.switched.scrollIntoView({ block: "nearest" });
  }

  function mend() {
    const source = rust?.({ check: { mend: { source: editor.text() } } });
    replaceCode(source, { offersUndo: true });
    parts.check.focus();
    check(null);
  }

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
    result = null;
    errorDetails = "";
    showReport();
    onProgress({ stage: "testing", fraction: 0 });
    parts.progress.scrollIntoView({ block: "nearest" });
    try {
      await rustStarted;
      const recognised = recognise(source);
      if (recognised.codeLanguage) switchTo(recognised.codeLanguage, source);
      // A download begins only after its size has been shown.
      if (!recognised.codeLanguage || !CODE_LANGUAGES[codeLanguage].runtime) {
        const report = recognised.report ?? (await checker.check({ codeLanguage, source, grid }, onProgress, signal));
        result = { report, source };
      }
      status = null;
    } catch (error) {
      status = signal.aborted ? "stopped" : "failed";
      if (!signal.aborted) errorDetails = ` (${/** @type {Error} */ (error).message})`;
    }
    running = null;
    const isOnButton = parts.actions.contains(document.activeElement);
    const isIdleInEditor = document.activeElement === parts.editor && editor.text() === source;
    if (document.activeElement === parts.stop) parts.check.focus();
    showState();
    showReport();
    // Someone who has gone back to typing, or to another part of the page, is left there.
    if (result && (isOnButton || isIdleInEditor)) parts.report.scrollIntoView({ block: "nearest" });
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
    const { name, runtime } = CODE_LANGUAGES[codeLanguage];
    for (const radio of parts.choices.querySelectorAll("input")) radio.checked = radio.value === codeLanguage;
    parts.download.hidden = runtime === null || result !== null;
    if (runtime) parts.download.textContent = words.download(name, Math.round(runtimeSize(runtime) / 1e6));
    announce(parts.switched, hasSwitched ? words.switched(name) : "");
    parts.outdated.hidden = result === null || result.source === editor.text();

    // The verdict is for a screen reader to announce; others see it in the report.
    const headline = result?.report.blocks[language][0];
    const text = status ? words[status] + errorDetails : headline ? headline.verdict + headline.text : "";
    announce(parts.status, text);
    parts.status.classList.toggle("check-spoken", status === null);
  }

  function showReport() {
    parts.report.hidden = result === null;
    parts.report.dataset.verdict = result?.report.verdict ?? "";
    if (!result) return parts.report.replaceChildren();
    const words = WORDS[language];
    const { blocks, grid, line, canBeMended } = result.report;
    const links = element("div", { class: "check-actions" });
    if (canBeMended) links.append(button(words.mend, mend));
    if (line) links.append(button(words.goToLine(line), () => editor.goToLine(line)));
    // A lesson on one cell has nothing to show.
    if (grid && grid.flat().length > 1) links.append(button(words.openGrid, () => openGrid(grid)));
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

  for (const [value, { name }] of Object.entries(CODE_LANGUAGES)) {
    const radio = element("input", { type: "radio", name: "check-language", value });
    radio.onchange = () => choose(/** @type {CodeLanguage} */ (value));
    parts.choices.append(element("label", {}, radio, name));
  }
  parts.check.onclick = () => check(null);
  parts.tryMine.onclick = () => check(ownGrid);
  parts.stop.onclick = () => running?.abort();
  parts.reset.onclick = () => {
    const { template } = CODE_LANGUAGES[codeLanguage];
    if (editor.text() === template) return;
    replaceCode(template, { offersUndo: true });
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
 * A screen reader speaks at each change, so the same text is not set twice.
 * @param {HTMLElement} region
 * @param {string} text
 */
function announce(region, text) {
  if (region.textContent !== text) region.textContent = text;
}
