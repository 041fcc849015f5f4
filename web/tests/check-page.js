// What the tests of "Check my code" share: solutions in short, and a learner's actions on the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { startHost } from "./site/host.js";

export const EDITOR = "#check-editor >>> .cm-content";

export const example = (name) => readFileSync(new URL(`../../examples/solutions/${name}`, import.meta.url), "utf8");
export const javascript = (...lines) => `var calculateMinimumHP = function (d) {\n${lines.join("\n")}\n};\n`;
export const cpp = (...lines) => `class Solution {\npublic:\nint calculateMinimumHP(vector<vector<int>>& d) {\n${lines.join("\n")}\n}\n};\n`;
export const python = (...lines) => `class Solution:\n    def calculateMinimumHP(self, d):\n${lines.map((line) => `        ${line}\n`).join("")}`;

export const text = (page, selector) => page.$eval(selector, (element) => element.innerText);
export const focused = (page) => page.evaluate(() => document.activeElement.id);

/**
 * Opens the editor, on a host of its own unless one is given, and fails the test on any error in the page.
 * Browsers log each refused request as such an error, so a test that makes them says `expectsErrors`.
 */
export async function openEditor(t, browser, { host, prepare, expectsErrors } = {}) {
  host ??= await startHost();
  const page = await browser.newPage();
  const faults = [];
  if (!expectsErrors) page.on("pageerror", (error) => faults.push(error.message));
  t.after(async () => {
    if (!page.isClosed()) await page.close();
    host.stop();
    assert.deepEqual(faults, []);
  });
  await prepare?.(page);
  await page.goto(`${host.url}#grid=-1,2&lang=en&view=check`);
  await page.waitForSelector(EDITOR);
  return { page, host };
}

export async function reload(page) {
  await page.reload();
  await page.waitForSelector(EDITOR);
}

export async function pressWithControl(page, key) {
  await page.focus(EDITOR);
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/** Pastes the source in place of what the editor holds. */
export async function enter(page, language, source) {
  await page.click(`input[value=${language}]`);
  await pressWithControl(page, "a");
  await page.$eval(
    EDITOR,
    (content, pasted) => content.dispatchEvent(Object.assign(new Event("paste", { cancelable: true }), { clipboardData: { getData: () => pasted } })),
    source,
  );
}

/** Clicks a button that starts a check, and returns the report's text. */
export async function check(page, button = "#check-run") {
  await page.click(button);
  await page.waitForSelector("#check-stop[hidden]", { timeout: 180_000 });
  assert.ok(await page.$("#check-report:not([hidden])"), await text(page, "#check-status"));
  return text(page, "#check-report");
}
