// The code editor: CodeMirror, with a document and an undo history for each language.

import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @import {CodeLanguage} from "./protocol.js" */

const GRAMMARS = { cpp: cppLanguage, javascript: javascriptLanguage, python: pythonLanguage };
/** They come with a paste, and would look like ordinary ones. */
const STRANGE_SPACES = /[\u00a0\u3000]/;

/**
 * @param {HTMLElement} parent
 * @param {object} options
 * @param {(language: CodeLanguage) => string} options.firstText
 * @param {() => void} options.onChange
 * @param {(text: string) => boolean} options.onPaste Returns whether it has dealt with the text itself.
 * @param {() => void} options.onSubmit
 */
export function mountEditor(parent, { firstText, onChange, onPaste, onSubmit }) {
  // In a shadow root CodeMirror adopts its style sheets, and so needs no <style>, which the page's policy forbids.
  const root = parent.attachShadow({ mode: "open" });
  const view = new EditorView({ parent: root, root });
  /** @type {Map<CodeLanguage | null, EditorState>} */
  const states = new Map();
  /** @type {CodeLanguage | null} */
  let shown = null;
  /** @type {Record<string, string>} Those of the editable element. */
  let attributes = {};
  const submit = () => {
    onSubmit();
    return true;
  };
  const newState = (/** @type {CodeLanguage} */ language) =>
    EditorState.create({
      doc: firstText(language),
      extensions: [
        GRAMMARS[language],
        [lineNumbers(), highlightActiveLine(), highlightSpecialChars({ addSpecialChars: STRANGE_SPACES }), bracketMatching(), syntaxHighlighting(classHighlighter)],
        [history(), indentOnInput(), indentUnit.of("    ")],
        keymap.of([{ key: "Ctrl-Enter", run: submit }, { key: "Mod-Enter", run: submit }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
        EditorView.domEventHandlers({ paste: (event) => onPaste(event.clipboardData?.getData("text/plain") ?? "") }),
        EditorView.contentAttributes.of(() => attributes),
        // Editable text takes the focus anyway, but assistive tools look for this in a region that scrolls.
        EditorView.contentAttributes.of({ tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && onChange()),
        THEME,
      ],
    });
  return {
    text: () => view.state.doc.toString(),
    /** @param {CodeLanguage} language */
    show(language) {
      states.set(shown, view.state);
      view.setState(states.get(language) ?? newState(language));
      shown = language;
    },
    /** @param {Record<string, string>} changed */
    setAttributes(changed) {
      attributes = changed;
      view.dispatch({});
    },
    /** @param {string} insert */
    replace(insert) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, annotations: isolateHistory.of("full") });
    },
    /** @param {number} number */
    goToLine(number) {
      const line = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: line.to }, effects: EditorView.scrollIntoView(line.from, { y: "center" }) });
      view.focus();
    },
  };
}

const THEME = EditorView.theme({
  "&": { maxHeight: "65vh", color: "var(--ink)" },
  "&.cm-focused": { outline: "3px solid var(--accent)", outlineOffset: "-3px" },
  ".cm-scroller": { overflow: "auto", fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content, .cm-gutter": { minHeight: "15rem" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { background: "var(--paper)", color: "var(--faint)", borderColor: "var(--line)" },
  ".cm-activeLine": { background: "none" },
  "&.cm-focused .cm-activeLine": { background: "color-mix(in srgb, var(--accent) 9%, transparent)" },
  ".tok-keyword, .tok-bool": { color: "var(--accent)", fontWeight: "700" },
  ".tok-number, .tok-string, .tok-string2": { color: "var(--warn)" },
  ".tok-comment": { color: "var(--faint)" },
});
