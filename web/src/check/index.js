// "Check my code": an editor, its buttons, and the judge's report.

import "./check.css";
import { Checker } from "./checker.js";
import { TEMPLATES, keep, recall } from "./drafts.js";
import { mountEditor } from "./editor.js";
import { element } from "./element.js";
import { layOut } from "./report.js";
import { WORDS } from "./words.js";

/** @import {CodeLanguage, Grid, Progress, Report} from "./protocol.js" */
/** @typedef {keyof typeof WORDS} Language */
/** @typedef {Progress["stage"] | "stopped" | "failed" | "wasReset" | "notSaved"} Status */

/** @type {[CodeLanguage, string][]} */
const CODE_LANGUAGES = [
  ["python", "Python"],
  ["javascript", "JavaScript"],
];

/**
 * @param {HTMLElement} root
 * @param {{wasm: Blob, language: Language, openGrid: (grid: Grid) => void}} options
 * @returns {{setLanguage: (language: Language) => void, setGrid: (grid: Grid) => void}}
 */
export function mountCheck(root, { wasm, language, openGrid }) {
  const checker = new Checker(wasm);
  const parts = buildParts(root);
  /** @type {CodeLanguage} */
  let codeLanguage = recall("language") === "javascript" ? "javascript" : "python";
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
    firstText: (language) => recall(language) ?? TEMPLATES[language],
    onChange() {
      if (!keep(codeLanguage, editor.text()) && !running) status = "notSaved";
      else if (status === "wasReset") status = null;
      showState();
    },
    onSubmit: () => check(null),
  });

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

  function showWords() {
    const words = WORDS[language];
    for (const name of /** @type {const} */ (["intro", "codeLanguage", "keys", "check", "stop", "reset", "pythonNote", "elsewhere", "outdated"])) {
      parts[name].textContent = words[name];
    }
    parts.report.ariaLabel = words.report;
    editor.setAttributes({ "aria-label": words.editor, "aria-description": words.keys });
    showState();
    showReport();
  }

  for (const [value, name] of CODE_LANGUAGES) {
    const radio = element("input", { type: "radio", name: "check-language", value });
    radio.checked = value === codeLanguage;
    radio.onchange = () => {
      [codeLanguage, result, status, errorDetails] = [value, null, null, ""];
      keep("language", value);
      editor.show(value);
      showWords();
    };
    parts.choices.append(element("label", {}, radio, name));
  }
  parts.check.onclick = () => check(null);
  parts.tryMine.onclick = () => check(ownGrid);
  parts.stop.onclick = () => running?.abort();
  parts.reset.onclick = () => {
    editor.replace(TEMPLATES[codeLanguage]);
    if (!running) [status, errorDetails] = ["wasReset", ""];
    showState();
  };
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
 * @param {string} label
 * @param {() => void} onClick
 */
function button(label, onClick) {
  const made = element("button", { type: "button" }, label);
  made.onclick = onClick;
  return made;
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
    pythonNote: faint(),
    elsewhere: element("span"),
  };
  parts.choices.append(parts.codeLanguage);
  parts.actions.append(parts.check, parts.tryMine, parts.stop);
  const command = element("code", {}, "lowwater check solution.cpp");
  root.append(
    element(
      "div",
      { class: "check" },
      parts.intro,
      element("div", { class: "check-bar" }, parts.choices, parts.reset),
      parts.editor,
      parts.keys,
      parts.actions,
      element("div", { class: "check-progress" }, parts.progress, parts.status),
      parts.report,
      parts.pythonNote,
      element("p", { class: "faint" }, parts.elsewhere, " ", command),
    ),
  );
  return parts;
}
