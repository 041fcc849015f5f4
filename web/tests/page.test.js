// Drives the lesson's page in headless Chromium. LOWWATER names the binary, and CHROMIUM the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const CLASSIC = [[1, -3, 3], [0, -2, 0], [-3, -3, -3]];
const PHONE = { viewport: { width: 360, height: 640 } };
const square = (side) => Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => ((row * 37 + col * col * 91) % 130) - 100));
const NAME = "<img src=x onerror=alert(1)>.json";
const folder = mkdtempSync(join(tmpdir(), "lowwater-page-"));
const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((dir) => join(dir, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath });

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Opens the lesson on a grid, and fails the test on any console error or request. */
async function open(t, grid, { lang = "en", ...options } = {}) {
  const [input, output] = [join(folder, NAME), join(folder, "lesson.html")];
  writeFileSync(input, JSON.stringify(grid));
  execFileSync(process.env.LOWWATER ?? join(import.meta.dirname, "../../target/debug/lowwater"), ["explain", input, "--html", output, "--lang", lang], { stdio: "pipe" });
  const page = await browser.newPage(options);
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(pathToFileURL(output).href);
  return page;
}

test("steps with buttons, keys, the slider and play", async (t) => {
  const page = await open(t, CLASSIC);
  assert.equal(await page.textContent("#source"), NAME);
  await page.click("#next");
  assert.match(await page.textContent("#arithmetic"), /need\(2,2\) = .* = 4$/);
  assert.deepEqual(await page.locator("#table .read").allTextContents(), ["1", "1"]);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent("#table .current"), "7");
  await page.click("#back");
  assert.equal(await page.textContent("#count"), "1 / 9");
  await page.fill("#slider", "7");
  await page.click("#play");
  await page.waitForSelector("#ending:has-text('Answer: 3')");
  assert.equal(await page.textContent("#play"), "Play");
});

test("every tab plays to its answer", async (t) => {
  const page = await open(t, CLASSIC);
  for (const name of ["need", "lowest", "forward", "pareto", "bisect", "paths"]) {
    await page.click(`#tab-${name}`);
    await page.fill("#slider", await page.getAttribute("#slider", "max"));
    assert.match(await page.textContent("#ending"), name === "forward" ? /Answer: 5 \(wrong/ : /Answer: 3/);
  }
  await page.focus("#tab-paths");
  await page.keyboard.press("ArrowRight");
  assert.match(await page.innerText("#versus"), /At \(1,2\).* keeps ⟨-1,-1⟩ and drops ⟨-2,1⟩/);
  assert.equal(await page.locator("#versus .mark:visible").count(), 8);
});

test("a prediction gets a hint, then praise", async (t) => {
  const page = await open(t, [[0, 5]]);
  await page.check("#predict");
  for (const [guess, feedback] of [["-4", /never under 1/], ["99", /Not yet/], ["1", /Right/]]) {
    await page.fill("#answer", guess);
    await page.keyboard.press("Enter");
    assert.match(await page.textContent("#feedback"), feedback);
  }
  assert.equal(await page.textContent("#question"), "What goes in (0,0)?");
});

test("the largest grid fits a phone, in Chinese and in either theme", async (t) => {
  const page = await open(t, square(40), { lang: "zh", viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  await page.click("#next");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await page.click("#theme");
  assert.notEqual(await background(), dark);
  await page.reload();
  assert.notEqual(await background(), dark, "the theme is remembered");
  await page.click("#tab-paths");
  assert.match(await page.textContent("#ending"), /已跳过/);
});

/** Answers the question, and returns the feedback. */
async function guess(page, text) {
  await page.fill("#answer", text);
  await page.keyboard.press("Enter");
  return page.textContent("#feedback");
}

/** Whether all of an element can be seen without scrolling anything. */
const isInView = (locator) => locator.evaluate((element) => new Promise((resolve) => {
  new IntersectionObserver(([entry]) => resolve(entry.intersectionRatio > 0.98)).observe(element);
}));

/** Presses a print button, and leaves the page as the printer gets it. */
async function layOutForPrint(page, sheet) {
  await page.emulateMedia({ media: "screen" });
  await page.evaluate(() => (window.print = () => {}));
  await page.click(`[data-print=${sheet}]`);
  await page.emulateMedia({ media: "print" });
}

/** The text of each printed cell under this caption, placed by the row and column numbers that are printed with it. */
const printedGrid = (page, caption) => page.evaluate((caption) => {
  const grid = [];
  for (const figure of document.querySelectorAll("#paper .boards figure")) {
    if (figure.firstChild.firstChild.textContent !== caption) continue;
    const [header, ...rows] = figure.querySelectorAll("tr");
    for (const cell of rows.flatMap((row) => [...row.querySelectorAll("td")])) {
      (grid[cell.parentNode.firstChild.textContent] ??= [])[header.cells[cell.cellIndex].textContent] = cell.textContent;
    }
  }
  return grid;
}, caption);

test("the answer is hidden until the learner asks or gets there", async (t) => {
  const page = await open(t, [[-700, -76]]);
  const showsAnswer = async () => (await page.innerText("body")).includes("777");
  assert.equal(await showsAnswer(), false);
  await page.click("#reveal");
  assert.equal(await showsAnswer(), true);
  await page.click("#reveal");
  await page.click("#next");
  assert.equal(await showsAnswer(), false);
  await page.click("#next");
  assert.ok(await page.isVisible("#finished-table"));
});

test("the line that a step runs is marked, in each language", async (t) => {
  const page = await open(t, CLASSIC);
  const marked = () => page.locator("#running-code [aria-current]:visible").first().innerText();
  await page.click("#next");
  assert.match(await marked(), /need\[r\]\[c\] = max/);
  await page.click("#running [data-code=java]");
  assert.match(await marked(), /need\[r\]\[c\] = Math.max/);
  await page.click("[data-version=memo]");
  for (const [step, line] of [["1", /int best/], ["5", /1 - dungeon/], ["6", /memo\[r\]\[c\] = /], ["9", /memo\[r\]\[c\] > 0/]]) {
    await page.fill("#slider", step);
    assert.match(await marked(), line);
  }
  await page.click("[data-version=row]");
  await page.fill("#slider", "9");
  assert.deepEqual((await page.locator("#table td:not(.helper)").allTextContents()).filter(Boolean), ["3", "4", "1"]);
});

test("a worksheet has no answers, and its key has them", async (t) => {
  const page = await open(t, [[-700, -76]]);
  await page.click("#reveal");
  await layOutForPrint(page, "worksheet");
  assert.doesNotMatch(await page.innerText("body"), /77|max\(/);
  assert.deepEqual(await printedGrid(page, "Needs"), [["", ""]]);
  await layOutForPrint(page, "key");
  assert.deepEqual(await printedGrid(page, "Needs"), [["777", "77"]]);
});

for (const side of [3, 18, 40]) {
  test(`every cell of a ${side}×${side} grid is printed, and each board fits a sheet`, async (t) => {
    // What the margins leave of A4's width and of Letter's height.
    const viewport = { width: 703, height: 965 };
    const page = await open(t, square(side), { viewport });
    for (const sheet of ["worksheet", "lesson"]) {
      await layOutForPrint(page, sheet);
      assert.deepEqual(await printedGrid(page, "Gains"), square(side).map((row) => row.map(String)));
      const misfits = await page.evaluate(({ width, height }) => [...document.querySelectorAll("#paper .board")].filter((board) => {
        const figure = board.closest("figure");
        return board.getBoundingClientRect().right > width || figure.offsetHeight > height || getComputedStyle(figure).breakInside !== "avoid";
      }).length, viewport);
      assert.equal(misfits, 0);
    }
    assert.match(await page.locator("#paper :is(figcaption, .worked)").first().innerText(), /^Gains/);
    const ink = await page.locator("#paper .mark").first().evaluate((mark) => getComputedStyle(mark).color);
    assert.ok(ink.match(/\d+/g).some((channel) => channel < 100), `${ink} would not show on white paper`);
  });
}

test("the way that forward's table holds at B is drawn and told", async (t) => {
  const page = await open(t, [[-5, 2, 1, 3], [3, -4, 5, -3], [5, 4, -6, -5]]);
  await page.click("#tab-versus");
  const boards = page.locator("#versus .board");
  for (const way of [0, 1]) assert.deepEqual(await boards.nth(way).locator(".route .mark").allTextContents(), ["A", "B"]);
  const held = (await boards.nth(2).locator(".route").last().textContent()).replace("B", "");
  assert.ok((await page.innerText("#versus")).includes(`the table holds ${held} at B`));
});

test("a prediction is read as a number, and nothing is no answer", async (t) => {
  const page = await open(t, CLASSIC);
  await page.check("#predict");
  assert.match(await guess(page, "abc"), /whole number/);
  assert.match(await guess(page, "04"), /Right/);
  assert.match(await guess(page, ""), /Right/);
  assert.match(await guess(page, "＋７"), /Right/);
  assert.equal(await page.textContent("#count"), "2 / 9");
});

test("hints suit the method and the cell", async (t) => {
  const page = await open(t, CLASSIC);
  await page.check("#predict");
  for (const name of ["need", "lowest", "forward"]) {
    await page.click(`#tab-${name}`);
    assert.match(await guess(page, "99"), /goal|start/);
    assert.doesNotMatch(await page.textContent("#feedback"), /dashed/);
  }
  await page.fill("#slider", "5");
  assert.match(await guess(page, "-2"), /forward drops/);
});

test("large boards scroll together, and keep their numbers", async (t) => {
  const page = await open(t, square(40));
  await page.locator("#stage").scrollIntoViewIfNeeded();
  await page.evaluate(() => document.querySelector("#gains").parentNode.scrollTo(9999, 9999));
  await page.waitForFunction(() => document.querySelector("#table").parentNode.scrollTop > 0);
  for (const board of ["#gains", "#table"]) {
    for (const part of ["tr:nth-child(41) td:nth-child(41)", "tr:nth-child(41) th", "tr:first-child th:nth-child(41)"]) {
      assert.ok(await isInView(page.locator(`${board} ${part}`)), `${board} ${part}`);
    }
  }
});

test("a large board opens at the cell that the text speaks of", async (t) => {
  const page = await open(t, [...Array(20).fill(Array(23).fill(0)), ...CLASSIC.map((row) => [...Array(20).fill(0), ...row])].map((row, number) =>
    row.map((gain, col) => ((number < 20 && col > 20) || (number > 20 && col < 20) ? -99 : gain))));
  await page.click("#tab-versus");
  await page.locator("#versus .scroll").first().evaluate((box) => box.scrollIntoView());
  assert.ok(await isInView(page.locator("#versus td:has(.mark)").first()));
});

test("no two labels of a chart overprint", async (t) => {
  for (const grid of [square(40), square(7), Array(40).fill(Array(40).fill(0))]) {
    const page = await open(t, grid, PHONE);
    await page.click("#reveal");
    for (const chart of await page.locator("#solution svg").all()) {
      const boxes = await chart.evaluate((svg) => [...svg.querySelectorAll("text")].map((text) => text.getBoundingClientRect().toJSON()));
      const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      assert.ok(boxes.length > 3);
      assert.deepEqual(boxes.filter((a) => boxes.some((b) => overlap(a, b))), []);
    }
  }
});

test("a phone shows every tab, and the asked cell with its question", async (t) => {
  for (const [grid, lang] of [[CLASSIC, "en"], [square(40), "zh"]]) {
    const page = await open(t, grid, { lang, ...PHONE });
    await page.locator("[role=tablist]").scrollIntoViewIfNeeded();
    for (const tab of await page.locator("[role=tab]").all()) assert.ok(await isInView(tab));
    await page.check("#predict");
    for (const part of ["#gains .current", "#table .current", "#answer"]) assert.ok(await isInView(page.locator(part)), part);
  }
});

test("arrow keys step after a click on a board, and focus goes to the question", async (t) => {
  const page = await open(t, square(18));
  await page.click("#gains td");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent("#count"), "1 / 324");
  await page.check("#predict");
  await page.click("#next");
  assert.equal(await page.evaluate(() => document.activeElement.id), "answer");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent("#count"), "3 / 324");
});

test("arrow keys in someone else's input are left alone", async (t) => {
  const page = await open(t, CLASSIC);
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.textContent("#count"), "0 / 9");
});
