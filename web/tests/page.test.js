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
  execFileSync(process.env.LOWWATER ?? "../../target/debug/lowwater", ["explain", input, "--html", output, "--lang", lang], { stdio: "pipe" });
  const page = await browser.newPage(options);
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  t.after(() => assert.deepEqual(faults, []));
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
  const grid = Array.from({ length: 40 }, (_, row) => Array.from({ length: 40 }, (_, col) => ((row * 37 + col * 91) % 130) - 100));
  const page = await open(t, grid, { lang: "zh", viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  await page.click("#next");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const dark = await background();
  await page.click("#theme");
  assert.notEqual(await background(), dark);
  await page.click("#tab-paths");
  assert.match(await page.textContent("#ending"), /已跳过/);
});
