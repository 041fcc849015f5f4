// Drives the page that `explain --html` writes, in headless Chromium. LOWWATER names the binary, and CHROMIUM the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { LAPTOP, PHONE, eachScreen, finishTask, misfits } from "./course-page.js";
import { BROWSERS } from "./site/browsers.js";

const EXAMPLE = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]];
const CLASSIC = [[1, -3, 3], [0, -2, 0], [-3, -3, -3]];
const square = (side) => Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => ((row * 37 + col * col * 91) % 130) - 100));
const NAME = "<img src=x onerror=alert(1)>.json";
const folder = mkdtempSync(join(tmpdir(), "lowwater-page-"));
const browser = await BROWSERS.Chromium();

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** The file of each course that has been written, by its grid and flags. */
const written = new Map();

function write(grid, flags) {
  const key = JSON.stringify([grid, flags]);
  if (!written.has(key)) {
    const input = join(folder, NAME);
    const output = join(folder, `${written.size}.html`);
    writeFileSync(input, typeof grid === "string" ? grid : JSON.stringify(grid));
    execFileSync(process.env.LOWWATER ?? join(import.meta.dirname, "../../target/debug/lowwater"), ["explain", input, "--html", output, ...flags], { stdio: "pipe" });
    written.set(key, output);
  }
  return pathToFileURL(written.get(key)).href;
}

/** Opens the course on a grid, and fails the test on any console error or request. */
async function open(t, grid, place = "", { flags = ["--lang", "en"], viewport = LAPTOP, hasScripts = true } = {}) {
  const page = await browser.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.setViewport(viewport);
  await page.setJavaScriptEnabled(hasScripts);
  await page.goto(`${write(grid, flags)}#${place}`);
  return page;
}

const text = (page, selector) => page.$eval(selector, (element) => element.innerText);
const texts = (page, selector) => page.$$eval(selector, (elements) => elements.map((element) => element.textContent));
const isDone = async (page) => (await page.$("#onward.primary")) !== null;
const cell = (row, col) => `.stage tr:nth-child(${row + 2}) td:nth-child(${col + 2})`;
const slideTo = (page, step) => page.$eval("#slider", (slider, value) => {
  slider.value = value;
  slider.dispatchEvent(new Event("input"));
}, step);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Answers the question, and returns the feedback. */
async function guess(page, typed) {
  await page.$eval("#answer", (input, value) => void (input.value = value), typed);
  await page.focus("#answer");
  await page.keyboard.press("Enter");
  return text(page, "#feedback");
}

/** Whether all of an element can be seen without scrolling anything. */
const isInView = (page, selector) => page.$eval(selector, (element) => new Promise((resolve) => {
  new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio > 0.98)).observe(element);
}));

test("the knight dies or wins, by tap and by key, and then tries with less", async (t) => {
  const page = await open(t, EXAMPLE);
  assert.equal(await page.$eval("#source", (source) => source.textContent), NAME);
  await page.click("#enter");
  await page.click(cell(2, 2));
  assert.equal(await text(page, "#health"), "8");
  await page.click(cell(1, 0));
  await page.click("#go-right");
  assert.match(await text(page, "#narration"), /drops to -7, and he dies/);
  assert.ok(await page.$(`${cell(1, 1)} .fallen`));
  assert.equal(await isDone(page), false);
  await press(page, "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowRight");
  assert.match(await text(page, "#narration"), /set out with 10, and arrives with 38/);
  assert.ok(await isDone(page));

  await page.click("#onward");
  for (const start of [9, 8]) {
    await press(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown");
    assert.equal(await text(page, "#again"), `Try with ${start - 1}`);
    assert.equal(await isDone(page), false);
    await page.click("#again");
  }
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown");
  assert.match(await text(page, "#moral"), /The least is 7/);
});

test("health is exact past 2^53", async (t) => {
  const page = await open(t, "[[-9007199254740993,-2]]", "view=play&screen=2");
  await page.click("#give-up");
  assert.match(await text(page, "#narration"), /set out with 9007199254740996, and arrives with 1\./);
});

test("a wrong choice is answered, and the right one brings the moral", async (t) => {
  const page = await open(t, CLASSIC, "view=forward&screen=4");
  assert.deepEqual(await texts(page, "figcaption"), ["Way 1: ⟨-1,-1⟩", "Way 2: ⟨-2,1⟩"]);
  assert.deepEqual(await texts(page, `${cell(2, 2)} i`), ["", ""]);
  await page.click(".choices button");
  assert.match(await text(page, "#feedback"), /way 2 carries 2 more/);
  assert.doesNotMatch(await text(page, "#screen"), /drops way 2/);
  await page.click(".choices button:last-child");
  assert.match(await text(page, "#screen"), /drops way 2/);
  await page.click("#screen-6");
  assert.deepEqual((await texts(page, ".chart .axis text")).filter((label) => label.length === 1), ["A", "B"]);
});

test("steps go by button, key, slider and play, wherever the last click was", async (t) => {
  const page = await open(t, CLASSIC, "", { flags: ["--lang", "en", "--method", "need", "--code", "java"] });
  const marked = () => text(page, ".listing:not([hidden]) [aria-current]");
  await page.click("#step");
  assert.match(await text(page, "#narration"), /need\(2,2\) = .* = 4$/);
  assert.deepEqual(await texts(page, ".read"), ["1", "1"]);
  assert.match(await marked(), /need\[r\]\[c\] = Math.max/);
  for (const selector of ["#theme", "h1", "[data-code=python]"]) {
    await page.click(selector);
    await press(page, "ArrowRight");
  }
  assert.match(await marked(), /need\[r\]\[c\] = max/);
  await page.click("#step-back");
  assert.equal(await text(page, "#count"), "3 / 9");
  await slideTo(page, 8);
  await page.click("#play");
  assert.deepEqual(await texts(page, `${cell(0, 0)} b`), ["3"]);
  assert.ok(await page.$("#play[aria-pressed=false]"));

  await page.click("#screen-2");
  for (const [step, line] of [[1, /best = /], [5, /1 - dungeon/], [6, /memo\[r\]\[c\] = /], [9, /memo\[r\]\[c\] > 0/]]) {
    await slideTo(page, step);
    assert.match(await marked(), line);
  }
  await page.click("#screen-4");
  await slideTo(page, 5);
  assert.deepEqual(await texts(page, ".read b"), ["4", "7"]);
  assert.deepEqual(await texts(page, `${cell(2, 2)} b`), [""]);
});

test("the table is filled by predicting it, with a hint for each slip", async (t) => {
  const page = await open(t, EXAMPLE, "view=backward&screen=7");
  for (const [typed, feedback] of [["", /whole number/], ["5", /needs 1 to be alive/], ["-4", /direction/], ["99", /Not yet/], ["０６", /was right/], ["－24", /dead before/], ["1", /was right/]]) {
    assert.match(await guess(page, typed), feedback, typed);
  }
  await page.click("#step");
  assert.match(await text(page, "#question"), /\(1,2\)/);
  await page.reload();
  for (const need of ["5", "11", "6", "2", "5"]) await guess(page, need);
  assert.doesNotMatch(await text(page, "#screen"), /answer: 7/);
  await guess(page, "7");
  assert.match(await text(page, "#screen"), /holds the answer: 7/);
  assert.ok(await isDone(page));
});

for (const language of ["en", "zh"]) {
  for (const viewport of [LAPTOP, PHONE]) {
    test(`every screen fits ${viewport.width}×${viewport.height} in ${language}, before and after its task`, async (t) => {
      const page = await open(t, EXAMPLE, "", { flags: ["--lang", language], viewport });
      const count = await eachScreen(page, async (title) => {
        assert.deepEqual(await misfits(page), [], title);
        await finishTask(page);
        assert.deepEqual(await misfits(page), [], `${title}, done`);
        assert.ok(await page.$("#screen.done"), title);
      });
      assert.equal(count, 33);
    });
  }
}

test("a large board follows its cell, and can be seen whole", async (t) => {
  const page = await open(t, square(40), "view=backward&screen=7", { viewport: PHONE });
  for (const part of [".current", ".read", "#answer", ".stage tr:nth-child(41) th"]) assert.ok(await isInView(page, part), part);
  await page.click(".zoom");
  assert.ok(await isInView(page, ".board"));
  await page.click("#view-more");
  await page.click("#screen-4");
  assert.match(await text(page, "#moral"), /smaller one/);

  await page.click("#view-forward");
  await page.click("#screen-6");
  const boxes = await page.$$eval(".chart text", (labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
  const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.deepEqual(boxes.filter((a) => boxes.some((b) => overlap(a, b))), []);
});

/** Presses a print button, and leaves the page as the printer gets it. */
async function layOutForPrint(page, sheet) {
  await page.emulateMediaType("screen");
  await page.evaluate(() => (window.print = () => {}));
  await page.click("#print-menu summary");
  await page.click(`[data-print=${sheet}]`);
  await page.emulateMediaType("print");
}

/** One part of each printed cell under this caption, placed by the row and column numbers that are printed with it. */
const printedGrid = (page, caption, part) => page.evaluate((caption, part) => {
  const grid = [];
  for (const figure of document.querySelectorAll("#paper .boards figure")) {
    if (!figure.firstChild.textContent.startsWith(caption)) continue;
    const [header, ...rows] = figure.querySelectorAll("tr");
    for (const cell of rows.flatMap((row) => [...row.querySelectorAll("td")])) {
      (grid[cell.parentNode.firstChild.textContent] ??= [])[header.cells[cell.cellIndex].textContent] = cell.querySelector(part).textContent;
    }
  }
  return grid;
}, caption, part);

test("a worksheet has room for each answer and gives none, however often it is rendered", async (t) => {
  const page = await open(t, [[-700, -76]]);
  await layOutForPrint(page, "worksheet");
  await page.evaluate(() => ["afterprint", "beforeprint"].forEach((type) => dispatchEvent(new Event(type))));
  assert.doesNotMatch(await text(page, "body"), /77|max\(/);
  assert.deepEqual(await printedGrid(page, "The table of needs", "b"), [["", ""]]);
  assert.equal((await page.$$("#paper p:has(> strong):has(+ .answer-line, + .boards)")).length, 6);
  await layOutForPrint(page, "key");
  assert.deepEqual(await printedGrid(page, "The table of needs", "b"), [["777", "77"]]);
  await layOutForPrint(page, "lesson");
  assert.match(await text(page, "body"), /1\. Play.*The least is 777.*6\. Carry it on/s);
});

test("every cell of a large grid is printed, and each piece fits a sheet", async (t) => {
  // What the margins leave of A4's width and of Letter's height.
  const paper = { width: 703, height: 965 };
  const page = await open(t, square(40), "", { viewport: paper });
  await layOutForPrint(page, "key");
  assert.deepEqual((await printedGrid(page, "The table of needs", "i")).map((row) => row.map(Number)), square(40));
  const tooLarge = await page.$$eval("#paper figure", (figures, { width, height }) => figures.filter((figure) =>
    figure.querySelector("table").getBoundingClientRect().right > width || figure.offsetHeight > height).length, paper);
  assert.equal(tooLarge, 0);
});

test("without scripts the lesson can be read", async (t) => {
  const page = await open(t, EXAMPLE, "", { hasScripts: false });
  assert.match(await text(page, "body"), /needs JavaScript.*The least is 7/s);
});
