// Drives "Check my code" in headless Chromium, and holds its verdicts to those of the program that LOWWATER names.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { check, close, enter, folder, open } from "./check-page.js";

after(close);

const example = (name) => readFileSync(new URL(`../../examples/solutions/${name}`, import.meta.url), "utf8");
const javascript = (...lines) => `var calculateMinimumHP = function (d) {\n${lines.join("\n")}\n};\n`;
const python = (...lines) => `class Solution:\n    def calculateMinimumHP(self, d):\n${lines.map((line) => `        ${line}\n`).join("")}`;

/** A table whose inner cells take the worse move, and which is then printed. */
const printsTable = (print) =>
  javascript(
    "const m = d.length, n = d[0].length, dp = d.map((row) => row.map(() => 0));",
    "for (let i = m - 1; i >= 0; i--) for (let j = n - 1; j >= 0; j--) {",
    "  const next = [dp[i + 1]?.[j], dp[i][j + 1]].filter(Boolean);",
    "  dp[i][j] = Math.max(1, Math.max(1, ...next) - d[i][j]);",
    "}",
    `${print}; return dp[0][0];`,
  );

/** Each solution, with something that its report must say. */
const SOLUTIONS = {
  javascript: [
    [example("need.js"), /^Accepted/],
    [printsTable("console.log(dp)"), /First wrong cell: \(0, ?0\)/],
    [printsTable("console.table(dp)"), /First wrong cell: \(0, ?0\)/],
    [javascript("let a = 1;", "return d[9][0];"), /Line 3:/],
    [javascript("let a = 1;", "let b = (;", "return 1;"), /solution\.js:3/],
    [javascript(), /undefined/],
    [javascript("return calculateMinimumHP(d) + 1;"), /stack overflowed/],
    ["function solve(d) { return 1; }", /Keep the name/],
    [`${example("need.js")}\nconst right = calculateMinimumHP;\ncalculateMinimumHP = (d) => (globalThis.kept ??= right(d));`, /State is kept/],
  ],
  python: [
    [example("need.py"), /^Accepted/],
    [example("forward.py"), /forward-one-state/],
    [
      python(
        "@cache",
        "def need(i, j):",
        "    if i == len(d) or j == len(d[0]): return 1 if (i, j) == (len(d), len(d[0]) - 1) else inf",
        "    return max(1, min(need(*at) for at in [(i + 1, j), (i, j + 1)]) - d[i][j])",
        "return need(0, 0)",
      ),
      /^Accepted/,
    ],
    [python("x = 1", "return d[9][0]"), /Line 4:/],
    [python("x = 1", "return (1 +* 2)"), /solution\.py:4/],
    [python("@cache", "def f(i): return f(i + 1)", "return f(0)"), /Line 4:/],
    [python("print('half', end='')"), /half[^]*None/],
    [python("print 1", "return 1"), /Python 2/],
    [python(), /return/],
    ["def calculateMinimumHP(self, d):\n    return 1\n", /class Solution/],
  ],
};

function programSays(language, source) {
  const file = join(folder, language === "python" ? "solution.py" : "solution.js");
  writeFileSync(file, source);
  const { status, stdout, error } = spawnSync(process.env.LOWWATER ?? "../target/debug/lowwater", ["check", file, "--json"], { encoding: "utf8" });
  assert.ifError(error);
  return status > 1 ? { verdict: "unbuildable" } : JSON.parse(stdout);
}

for (const [language, solutions] of Object.entries(SOLUTIONS)) {
  test(`gives the program's verdicts on ${language}`, async (t) => {
    const page = await open(t);
    for (const [source, expected] of solutions) {
      await enter(page, language, source);
      const { verdict, text } = await check(page);
      const program = programSays(language, source);
      assert.equal(verdict, program.verdict, source + text);
      assert.match(text, expected);
      assert.doesNotMatch(text, /--[a-z]|lowwater explain/);
      if (program.mistake) assert.ok(text.includes(program.mistake), text);
      if (program.line) assert.ok(text.includes(`Line ${program.line}:`), text);
      if (program.grid) {
        await page.click("text=Open this grid in the lesson");
        assert.deepEqual(await page.evaluate(() => window.opened), program.grid);
      }
    }
  });
}

for (const [language, source, verdict, expected] of [
  ["javascript", javascript("for (;;) console.log('again');"), "timeout", /again\nagain[^]*Only the beginning/],
  ["javascript", javascript("const queue = [];", "for (;;) queue.push([0, 0]);"), "crash", /Line 3:.*memory/],
  ["python", python("while True: print('again')"), "timeout", /again\nagain[^]*Only the beginning/],
  ["python", python("rows = []", "while True: rows.append([0] * 10**7)"), "crash", /Line 4:.*memory/],
  ["python", python("while True:", "    try: sum(range(10**15))", "    except: pass"), "timeout", /never ends/],
]) {
  test(`stops and reports ${language} that runs away: ${source.split("\n").at(language === "python" ? -2 : -3).trim()}`, async (t) => {
    const page = await open(t);
    await page.evaluate(() => window.panel.setGrid([[-1, 2]]));
    await enter(page, language, source);
    const report = await check(page, "#check-mine");
    assert.equal(report.verdict, verdict, report.text);
    assert.match(report.text, expected);
  });
}

test("goes on judging after an endless loop", async (t) => {
  const page = await open(t);
  await enter(page, "javascript", `${example("need.js")}\nconst right = calculateMinimumHP;\ncalculateMinimumHP = (d) => { while (d.length > 1); return right(d); };`);
  assert.match((await check(page)).text, /^Time limit exceeded on a 2×1 grid/);
});

test("Stop ends a check, and the next one works", async (t) => {
  const page = await open(t);
  await enter(page, "javascript", javascript("for (;;);"));
  await page.click("#check-run");
  await page.click("#check-stop");
  assert.equal(await page.textContent("#check-status"), "Stopped.");
  assert.equal(await page.evaluate(() => document.activeElement.id), "check-run");
  await enter(page, "javascript", example("need.js"));
  assert.equal((await check(page)).verdict, "accepted");
});

test("shows prints as text, and changes a report's language without a new run", async (t) => {
  const page = await open(t);
  await enter(page, "javascript", javascript("console.log('<img src=x>\\ud800'); return '<b>';"));
  assert.match((await check(page)).text, /"<b>"[^]*<img src=x>/);
  assert.equal(await page.locator("#check-report :is(img, b)").count(), 0);
  await page.evaluate(() => window.panel.setLanguage("zh"));
  assert.match(await page.innerText("#check-report"), /^解答错误[^]*<img src=x>/);
  await enter(page, "javascript", "changed");
  assert.ok(await page.isVisible(".check-outdated"));
});

test("keeps each language's code across a reload, and runs nothing unasked", async (t) => {
  const page = await open(t);
  const address = page.url();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await enter(page, "javascript", "// mine");
  await enter(page, "python", "# mine");
  await page.reload();
  assert.equal(await page.innerText(".cm-content"), "# mine");
  await page.check("input[value=javascript]");
  await page.click("#check-reset");
  assert.match(await page.innerText(".cm-content"), /calculateMinimumHP/);
  await page.press(".cm-content", "ControlOrMeta+z");
  assert.equal(await page.innerText(".cm-content"), "// mine");
  assert.equal(page.url(), address);
  assert.deepEqual(requests.filter((url) => /worker|pyodide/.test(url)), []);
});

test("Escape and Tab leave the editor", async (t) => {
  const page = await open(t);
  await page.press(".cm-content", "Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "check-editor");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement.id), "check-run");
});

test("says so when Python cannot be fetched, and tries again", async (t) => {
  const page = await open(t);
  const file = join(folder, "pyodide/pyodide.asm.wasm");
  renameSync(file, `${file}.away`);
  await page.click("#check-run");
  await page.waitForSelector("text=could not finish").finally(() => renameSync(`${file}.away`, file));
  assert.equal((await check(page)).verdict, "unbuildable");
});
