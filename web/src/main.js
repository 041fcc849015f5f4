// Starts the playground. What it shows is one value, which the address holds.
import "../../crates/lowwater-tutor/src/lesson/page/page.css";
import "../../crates/lowwater-tutor/src/lesson/page/screen.css";
import "../../crates/lowwater-tutor/src/lesson/page/board.css";
import "../../crates/lowwater-tutor/src/lesson/page/paper.css";
import "./site.css";

import { mountCourse } from "../../crates/lowwater-tutor/src/lesson/page/course.js";
import { mountTheme } from "../../crates/lowwater-tutor/src/lesson/page/theme.js";
import { readAddress, readLanguage, writeAddress } from "./address.js";
import { openCourse } from "./course.js";
import { byId, create } from "./dom.js";
import { mountEditor } from "./editor/index.js";
import { rememberLanguage } from "./language.js";
import { startRust } from "./rust.js";
import { LANGUAGE_TAGS, say, translatePage } from "./words.js";

/** @typedef {import("./address.js").Shown} Shown */

/** LeetCode's own example. */
const EXAMPLE = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]];

/** Where the table is filled, which is what a learner wants to see on a grid that their code got wrong. */
const FILLING = { chapter: "backward", screen: 6 };

/** @param {Shown["language"]} language */
function showLanguage(language) {
  translatePage(language);
  byId("language").lang = LANGUAGE_TAGS[language === "en" ? "zh" : "en"];
}

/** @param {boolean} isOpen */
function showEditor(isOpen) {
  byId("dungeon").hidden = !isOpen;
  byId("edit-dungeon").ariaExpanded = `${isOpen}`;
}

/** @type {(wasm: Blob, rust: import("./rust.js").Rust) => void} */
function run(wasm, rust) {
  const content = openCourse(rust);
  const course = mountCourse(visit);
  const editor = mountEditor(byId("dungeon-editor"), { rust, example: EXAMPLE, onChange: (grid) => change({ grid }) });
  // It outlives its screen, so that the learner's code and its report are there when they come back.
  const checkPanel = create("section", { id: "check-panel" });
  checkPanel.dataset.printsItself = "";
  /** @type {?Promise<ReturnType<typeof import("./check/index.js").mountCheck>>} */
  let checker = null;
  /** @type {Shown} */
  let shown;

  /** @param {Shown["grid"]} grid */
  function openGrid(grid) {
    const ownAddress = writeAddress(shown);
    if (!editor.paste(JSON.stringify(grid))) return showEditor(true);
    // The paste has changed the address, and Back should lead to the learner's own dungeon.
    history.replaceState(null, "", ownAddress);
    visit(FILLING);
  }

  async function showChecker() {
    const privacy = create("p", { className: "faint", textContent: say(shown.language, "privacy") });
    document.querySelector("#screen .stage")?.replaceChildren(checkPanel, privacy);
    checker ??= import("./check/index.js").then(({ mountCheck }) => mountCheck(checkPanel, { wasm, language: shown.language, openGrid }));
    try {
      const { setLanguage, setGrid } = await checker;
      setLanguage(shown.language);
      setGrid(shown.grid);
    } catch (error) {
      checkPanel.textContent = say(shown.language, "cannotLoadEditor");
      console.error(error);
    }
  }

  /** @param {Shown} next */
  function show(next) {
    if (next.language !== shown?.language) showLanguage(next.language);
    shown = next;
    editor.show(shown.grid, shown.language);
    course.show(content.on(shown.grid, shown.language), shown.place);
    if (shown.place.chapter === "check") showChecker();
  }

  /** The editor has its own Undo, so this leaves nothing for the browser's Back. @param {Partial<Shown>} changed */
  function change(changed) {
    show({ ...shown, ...changed });
    history.replaceState(null, "", writeAddress(shown));
  }

  /** @param {Shown["place"]} place */
  function visit(place) {
    const next = { ...shown, place };
    if (writeAddress(next) !== writeAddress(shown)) history.pushState(null, "", writeAddress(next));
    showEditor(false);
    show(next);
    course.focus();
  }

  // A broken address must not be copied or bookmarked as if it held this dungeon, so it is written afresh.
  function followAddress() {
    const { gridText, ...rest } = readAddress(content.chapters);
    const grid = gridText === null ? EXAMPLE : editor.readLink(gridText);
    if (!grid) showEditor(true);
    change({ ...rest, grid: grid ?? shown?.grid ?? EXAMPLE });
  }

  byId("language").addEventListener("click", () => {
    change({ language: shown.language === "en" ? "zh" : "en" });
    rememberLanguage(shown.language);
  });
  byId("edit-dungeon").addEventListener("click", () => {
    showEditor(Boolean(byId("dungeon").hidden));
    byId("dungeon").focus();
  });
  byId("close-editor").addEventListener("click", () => {
    showEditor(false);
    course.focus();
  });
  addEventListener("popstate", followAddress);
  byId("edit-dungeon").hidden = false;
  followAddress();
}

async function start() {
  const language = readLanguage();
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
