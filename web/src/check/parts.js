// The elements of "Check my code", which index.js brings to life.

import { element } from "./element.js";

/**
 * Fills the root with the parts, still without their words.
 * @param {HTMLElement} root
 */
export function buildParts(root) {
  const faint = () => element("p", { class: "faint" });
  const action = (/** @type {string} */ id) => element("button", { type: "button", id });
  const parts = {
    intro: element("p"),
    codeLanguage: element("legend", { class: "check-spoken" }),
    choices: element("fieldset"),
    reset: action("check-reset"),
    undo: action("check-undo"),
    switched: element("p", { id: "check-switched", role: "status" }),
    notSaved: element("p", { id: "check-unsaved", role: "alert", hidden: "" }),
    editor: element("div", { id: "check-editor" }),
    keys: element("p", { class: "faint check-keys" }),
    actions: element("div", { class: "check-actions" }),
    check: action("check-run"),
    tryMine: action("check-mine"),
    stop: action("check-stop"),
    download: element("p", { id: "check-download", class: "faint" }),
    status: element("p", { id: "check-status", role: "status" }),
    progress: element("progress", { "aria-labelledby": "check-status" }),
    report: element("section", { id: "check-report" }),
    outdated: element("p", { class: "check-outdated" }),
    drafts: element("details", { id: "check-drafts" }),
    draftsTitle: element("summary"),
    draftsHelp: faint(),
    draftList: element("ul"),
    elsewhere: element("span"),
  };
  parts.choices.append(parts.codeLanguage);
  parts.actions.append(parts.check, parts.tryMine, parts.stop);
  parts.drafts.append(parts.draftsTitle, parts.draftsHelp, parts.draftList);
  const command = element("code", {}, "lowwater check solution.java");
  root.append(
    element(
      "div",
      { class: "check" },
      parts.intro,
      element("div", { class: "check-bar" }, parts.choices, parts.reset, parts.undo),
      parts.switched,
      parts.editor,
      parts.notSaved,
      parts.keys,
      parts.actions,
      parts.download,
      element("div", { class: "check-progress" }, parts.progress, parts.status),
      parts.report,
      parts.drafts,
      element("p", { class: "faint" }, parts.elsewhere, " ", command),
    ),
  );
  return parts;
}
