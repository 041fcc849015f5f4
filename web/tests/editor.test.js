// Drives the dungeon's editor. `scripts/playground --build` comes first.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";

import axe from "axe-core";

import { refusalNotice } from "../src/editor/notice.js";
import { REFUSALS } from "../src/editor/refusals.js";
import { WORDS, say } from "../src/editor/words.js";
import { startRust } from "../src/rust.js";
import { BROWSERS } from "./site/browsers.js";
import { SITE } from "./site/host.js";
import { openSite } from "./site/open.js";

/** Brings the editor of a page that has just loaded into view. Nothing else here knows where the page keeps it. */
async function reachEditor(page) {
  await page.waitForSelector("#screen-title", { timeout: 10_000 });
  if (await page.$("#dungeon[hidden]")) await page.click("#edit-dungeon");
}

const LAPTOP = { width: 1366, height: 657 };
const PHONE = { width: 390, height: 720 };
const START = "1,2,3_4,5,6_7,8,9";
const square = (side) => Array.from({ length: side }, () => Array(side).fill(-1));
const cell = (row, col) => `#cells [data-row="${row}"][data-col="${col}"]`;
const notice = (page) => page.$eval("#notice", (box) => box.textContent);
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.ariaLabel);
const gridIn = (address) => new URLSearchParams(new URL(address).hash.slice(1)).get("grid");

/** Both the cells and the page's address hold this grid. */
async function assertDungeon(page, grid) {
  const rows = await page.$$eval("#cells tr:has(input)", (lines) => lines.map((line) => [...line.querySelectorAll("input")].map((input) => input.value)));
  assert.equal(rows.join("_"), grid);
  assert.equal(gridIn(await page.evaluate(() => location.href)), grid);
}

/** Presses keys in turn, such as "4 Tab Shift+Enter". */
async function press(page, keys) {
  for (const chord of keys.split(" ").map((each) => each.split("+"))) {
    for (const key of chord) await page.keyboard.down(key);
    for (const key of chord.reverse()) await page.keyboard.up(key);
  }
}

async function pasteInto(page, selector, text) {
  await page.focus(selector);
  await page.$eval(selector, (input, pasted) => {
    const clipboardData = { getData: () => pasted };
    input.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
  }, text);
}

async function pasteInBox(page, text) {
  if (await page.$("#paste[hidden]")) await page.click("#paste-toggle");
  await page.$eval("#paste-text", (box, value) => void (box.value = value), text);
  await page.click("#paste button");
}

/** Whether the middle of an element is on the screen, with nothing over it. */
const isInView = (page, selector) => page.$eval(selector, (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
});

test("each sentence takes the same values in both languages", () => {
  const values = (sentence) => new Set(sentence.match(/\{\w+\}/g));
  for (const [name, { en, zh }] of Object.entries(WORDS)) assert.deepEqual(values(zh), values(en), name);
});

test("every kind of refusal is told in both languages, with no flag", async () => {
  const rust = await startRust(await WebAssembly.compile(readFileSync(new URL("lowwater.wasm", SITE))));
  const texts = {
    noCells: ["", "hello", "[[]]", "# a comment"],
    emptyCell: ["1\t\t3\n4\t5\t6", "[[1,,2]]"],
    notANumber: ["1,X\n2,3\n4,X", "X,1\nX,2", "[[1,null]]", "1\n####\n2"],
    ellipsis: ["[[1, ..., 2]]"],
    ambiguousMark: ["1,200\n3,400"],
    leadingZero: ["[[010]]"],
    tooLarge: ["[[1000000001]]", "[[99999999999999999999]]"],
    decimals: ["1.5 2\n3 4"],
    ragged: ["[[1,2],[3]]", "1 2\n3 4\n5"],
    unclosed: ["[[1,2],[3,4", "[[1,2},[3,4]]"],
    unopened: ["[1,2],[3,4]]"],
    badNesting: ["[[[1]]]", "[[1],2]"],
    separateLists: ["a = [1,2]\nb = [3,4]"],
    mixedDelimiters: ["[[1, 2 3]]"],
    computed: ["[[1, 2]] * 3", "[[0] * 3] * 3", "[[1, - 2]]", "vec![vec![0; 3]; 3]"],
    wrongSize: ["3 3\n1 2 3\n4 5 6"],
    total: ["a,1,5\nb,3,4\nTotal,4,9"],
    notAGrid: ["p sp 2 1\na 1 2 5", "ncols 2\nnrows 2\n1 2 3", "\0"],
    severalGrids: ["[[1]]\n[[2]]"],
    tooManyCells: [JSON.stringify(square(41))],
  };
  assert.deepEqual(Object.keys(texts), Object.keys(REFUSALS));
  for (const [kind, examples] of Object.entries(texts)) {
    for (const text of examples) {
      const { refusal } = rust({ read: { text } });
      assert.equal(refusal?.kind, kind, text);
      const { sentences, values } = refusalNotice(refusal, "unchanged", rust({ read: "limits" }));
      const told = (language) => sentences.map((sentence) => say(language, sentence, values)).join();
      assert.doesNotMatch(told("en"), /--|undefined/, text);
      assert.doesNotMatch(told("zh"), /--|[a-z]/i, text);
    }
  }
});

for (const [name, launch] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    async function open(t, { grid = START, language = "en", viewport = LAPTOP } = {}) {
      const { page } = await openSite(t, browser, `#grid=${grid}&lang=${language}`, viewport);
      await reachEditor(page);
      return page;
    }

    test("Tab, Enter and the arrows move as in a spreadsheet", async (t) => {
      const page = await open(t);
      await page.click(cell(0, 1));
      await press(page, "4 Tab 5 Enter - 1 Enter 0 7 Enter");
      await assertDungeon(page, "1,4,5_4,-1,6_7,7,9");
      assert.equal(await focused(page), "Row 0, column 2");
      await press(page, "Tab Delete Shift+Tab ArrowDown ArrowLeft 8 8 Escape");
      await assertDungeon(page, "1,4,5_0,-1,6_7,7,9");
      assert.equal(await focused(page), "Row 1, column 1");
      await press(page, "Escape Tab");
      assert.equal(await focused(page), "copy-link");
      await page.click(cell(2, 2));
      await press(page, "Tab");
      assert.equal(await focused(page), "copy-link");
    });

    test("Undo and Redo take whole steps, by key and by button", async (t) => {
      const page = await open(t);
      await page.click(cell(0, 0));
      await press(page, "- 1 2 Tab 3 4 Control+z");
      await assertDungeon(page, "-12,2,3_4,5,6_7,8,9");
      await press(page, "Control+z Control+z");
      await assertDungeon(page, START);
      assert.equal(await focused(page), "Row 0, column 0");
      assert.ok(await page.$("#undo[aria-disabled=true]"));
      await press(page, "Control+y Control+Shift+Z");
      await assertDungeon(page, "-12,34,3_4,5,6_7,8,9");
      for (const button of ["remove-row", "draw-random", "undo", "undo", "redo"]) await page.click(`#${button}`);
      await assertDungeon(page, "-12,34,3_4,5,6");
      await page.click("#add-column");
      assert.ok(await page.$("#redo[aria-disabled=true]"));
      await page.click("#paste-toggle");
      await press(page, "1 Control+z");
      await assertDungeon(page, "-12,34,3,0_4,5,6,0");
    });

    test("a bad cell keeps its number, and the next click is not lost", async (t) => {
      const page = await open(t);
      for (const typed of ["2.5", "abc", "-", "1,2", "99999999999"]) {
        await page.click(cell(1, 1));
        await page.keyboard.type(typed);
        await page.click(cell(2, 0));
        assert.equal(await focused(page), "Row 2, column 0", typed);
        await assertDungeon(page, START);
        assert.match(await notice(page), /^Row 1, column 1 .* stays at 5\.$/);
      }
      assert.ok(await page.$("#undo[aria-disabled=true]"));
      await page.click(cell(1, 1));
      await page.keyboard.type("-");
      await page.$eval("#copy-link", (button) => button.addEventListener("click", () => (button.dataset.clicked = "")));
      await page.click("#copy-link", { offset: { x: 10, y: 2 } });
      assert.ok(await page.$("#copy-link[data-clicked]"));
    });

    // The rest could not differ between browsers.
    if (name !== "Chromium") return;

    test("a Chinese keyboard's digits and dashes are numbers at every key", async (t) => {
      const page = await open(t, { language: "zh" });
      await page.click(cell(0, 0));
      for (const [sign, digits] of [["－", "１２"], ["——", "3"], ["−", "4"], ["＋", "５"]]) {
        await page.keyboard.sendCharacter(sign);
        assert.equal(await notice(page), "");
        await page.keyboard.sendCharacter(digits);
        await press(page, "Tab");
      }
      const session = await page.createCDPSession();
      await session.send("Input.imeSetComposition", { text: "liu", selectionStart: 3, selectionEnd: 3 });
      assert.equal(await notice(page), "");
      await session.send("Input.insertText", { text: "六" });
      assert.match(await notice(page), /第 1 行第 1 列要填整数/);
      await press(page, "Tab");
      await assertDungeon(page, "-12,-3,-4_5,5,6_7,8,9");
    });

    test("a size is typed, and loses no cells on the way", async (t) => {
      const page = await open(t, { grid: "1,2_3,4" });
      await page.click("#row-count");
      await press(page, "1 Tab 1 0 Enter");
      await assertDungeon(page, "1,2,0,0,0,0,0,0,0,0");
      await press(page, "Control+z Control+z");
      for (const typed of ["41", "0", "x"]) {
        await page.keyboard.type(`${typed}\n`);
        assert.match(await notice(page), /from 1 to 40 .* 2×2/);
        await assertDungeon(page, "1,2_3,4");
      }
      await press(page, "ArrowDown ArrowDown");
      await page.click("#add-row");
      await assertDungeon(page, "1_3_0");
    });

    test("dungeons are drawn at the present size", async (t) => {
      const page = await open(t, { grid: "20,20,20,20" });
      await page.click("#draw-random");
      assert.match(gridIn(await page.evaluate(() => location.href)), /^(-?\d,){3}-?\d$/);
      await page.click("#draw-trap");
      assert.match(await notice(page), /3×4 dungeon wrong/);
    });

    test("a range fills cells from where it is pasted, and a list of rows replaces them all", async (t) => {
      const page = await open(t);
      await pasteInto(page, cell(1, 0), "-4\t-5\r\n");
      await assertDungeon(page, "1,2,3_-4,-5,6_7,8,9");
      await pasteInto(page, cell(2, 2), "0\t1\n-4\t5");
      await assertDungeon(page, "1,2,3,0_-4,-5,6,0_7,8,0,1_0,0,-4,5");
      assert.match(await notice(page), /grew to 4×4/);
      await press(page, "Control+z");
      assert.equal(await focused(page), "Row 2, column 2");
      for (const [bad, message] of [["1\t2\n3\tx", /row 2, column 2/], ["1\t2\t3\n4\t5", /row 1 has 3 and row 2 has 2/], ["1\t".repeat(40), /3×41/]]) {
        await pasteInto(page, cell(1, 1), bad);
        assert.match(await notice(page), message);
        await assertDungeon(page, "1,2,3_-4,-5,6_7,8,9");
      }
      await pasteInto(page, cell(1, 1), "输入：dungeon = [[-2，-3]，[5，1]]");
      await assertDungeon(page, "-2,-3_5,1");
    });

    test("the paste box reads a dungeon, or keeps its text to be mended", async (t) => {
      const page = await open(t);
      await pasteInBox(page, "1\t2\n3\t4");
      await assertDungeon(page, "1,2_3,4");
      await pasteInBox(page, "[[1,<img src=x>]]");
      assert.match(await notice(page), /not a number.*row 0, column 1.*<img/);
      assert.equal(await page.$eval("#paste-text", (box) => box.value), "[[1,<img src=x>]]");
      await assertDungeon(page, "1,2_3,4");
      await page.evaluate(axe.source);
      for (const theme of ["light", "dark"]) {
        await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: theme }]);
        const { violations } = await page.evaluate(() => window.axe.run(".dungeon-editor", { runOnly: ["wcag2a", "wcag2aa", "wcag21aa"], preload: false }));
        assert.deepEqual(violations.map(({ id }) => id), []);
      }
    });

    test("a fault in a large dungeon is in view with its cell, and moves nothing", async (t) => {
      for (const [viewport, language] of [[LAPTOP, "zh"], [PHONE, "en"]]) {
        const page = await open(t, { grid: square(12).join("_"), language, viewport });
        const top = () => page.$eval(cell(11, 11), (input) => input.getBoundingClientRect().top);
        await page.click(cell(11, 11));
        const topBefore = await top();
        await press(page, "x");
        assert.ok(await isInView(page, "#notice.fault"));
        assert.ok(await isInView(page, cell(11, 11)));
        assert.equal(await top(), topBefore);
        assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      }
    });

    test("a broken address says so, and is not what is copied", async (t) => {
      const page = await open(t, { grid: "1,2_3", language: "zh", viewport: PHONE });
      assert.ok((await notice(page)).includes(WORDS.brokenLink.zh));
      assert.ok(await isInView(page, "#notice"));
      assert.equal(await page.$eval("#paste-text", (box) => box.value), "[[1,2],[3]]");
      await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
      await page.click("#copy-link");
      await assertDungeon(page, gridIn(await page.evaluate(() => window.copied)));
    });

    test("the language that was chosen holds for an address that names none", async (t) => {
      const page = await open(t);
      await page.$eval("#language", (button) => button.click());
      await page.goto(page.url().split("#")[0]);
      await reachEditor(page);
      assert.equal(await page.$eval("#undo", (button) => button.textContent), WORDS.undo.zh);
    });
  });
}
