// Starts the playground. What it shows is one value, which the address holds.
import "../../crates/lowwater-tutor/src/lesson/page.css";
import "./site.css";

import { mountTheme } from "../../crates/lowwater-tutor/src/lesson/theme.js";
import { readAddress, writeAddress } from "./address.js";
import { byId } from "./dom.js";
import { CLASSIC, mountEditor } from "./editor.js";
import { mountLessonView } from "./lesson.js";
import { startRust } from "./rust.js";
import { LANGUAGE_TAGS, say, translatePage } from "./words.js";

/** @typedef {import("./address.js").Shown} Shown */

/** A dungeon with more rows or columns than this is drawn with small cells. */
const MAX_ROOMY_SIDE = 6;

/** @param {Shown["language"]} language */
function showLanguage(language) {
  translatePage(language);
  byId("language").lang = LANGUAGE_TAGS[language === "en" ? "zh" : "en"];
}

/** @type {(wasm: Blob, rust: import("./rust.js").Rust) => void} */
function run(wasm, rust) {
  const lesson = mountLessonView(byId("lesson-panel"), rust);
  const editor = mountEditor(rust, (grid, change) => go({ grid }, change));
  /** @type {?Promise<ReturnType<typeof import("./check/index.js").mountCheck>>} */
  let checker = null;
  /** @type {Shown} */
  let shown;

  /** @param {Shown["grid"]} grid */
  function openGrid(grid) {
    if (editor.paste(JSON.stringify(grid))) go({ view: "lesson" });
    byId("view-lesson").focus({ preventScroll: true });
    byId("playground").scrollIntoView();
  }

  async function showChecker() {
    const root = byId("check-panel");
    checker ??= import("./check/index.js").then(({ mountCheck }) => mountCheck(root, { wasm, language: shown.language, openGrid }));
    try {
      const { setLanguage, setGrid } = await checker;
      setLanguage(shown.language);
      setGrid(shown.grid);
    } catch (error) {
      root.textContent = say(shown.language, "cannotLoadEditor");
      console.error(error);
    }
  }

  /** @type {(next: Shown, isEdit: boolean) => void} */
  function show(next, isEdit) {
    if (next.language !== shown?.language) showLanguage(next.language);
    shown = next;
    editor.show(shown.grid, shown.language);
    byId("playground").classList.toggle("compact", Math.max(shown.grid.length, shown.grid[0].length) > MAX_ROOMY_SIDE);
    for (const view of ["lesson", "check"]) {
      byId(`${view}-panel`).hidden = view !== shown.view;
      byId(`view-${view}`).ariaCurrent = view === shown.view ? "page" : null;
    }
    if (shown.view === "lesson") return lesson.show(shown.grid, shown.language, isEdit);
    lesson.close();
    showChecker();
  }

  /** @type {(changed: Partial<Shown>, change?: import("./editor.js").Change) => void} */
  function go(changed, change) {
    const next = { ...shown, ...changed };
    const address = writeAddress(next);
    // Back undoes a whole number, and not each of its digits.
    const addsEntry = change !== "retyped" && address !== writeAddress(shown);
    history[addsEntry ? "pushState" : "replaceState"](null, "", address);
    show(next, change === "typed" || change === "retyped" || change === "resized");
  }

  function followAddress() {
    const { gridText, ...rest } = readAddress();
    show({ ...rest, grid: editor.readFromAddress(gridText ?? JSON.stringify(CLASSIC)) }, false);
  }

  byId("language").addEventListener("click", () => go({ language: shown.language === "en" ? "zh" : "en" }));
  byId("view-lesson").addEventListener("click", () => go({ view: "lesson" }));
  byId("view-check").addEventListener("click", () => go({ view: "check" }));
  addEventListener("popstate", followAddress);
  byId("playground").hidden = false;
  followAddress();
  if (!location.hash) history.replaceState(null, "", writeAddress({ ...readAddress(), grid: CLASSIC }));
}

async function start() {
  const { language } = readAddress();
  mountTheme(byId("theme"));
  showLanguage(language);
  byId("startup").textContent = say(language, "loading");
  try {
    // Not `compileStreaming`, which refuses a host that does not know the type of a .wasm file.
    const bytes = await (await fetch("lowwater.wasm")).arrayBuffer();
    run(new Blob([bytes]), await startRust(await WebAssembly.compile(bytes)));
    byId("startup").hidden = true;
  } catch (error) {
    byId("startup").textContent = say(language, "cannotStart");
    throw error;
  }
  // A browser has service workers only over HTTPS and on localhost. Elsewhere the site works online.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

start();
