// Drives "Check my code" in Chromium and in Firefox, and holds its verdicts to those of the program that LOWWATER
// names. `scripts/playground --build` comes first.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";

import axe from "axe-core";

import { EDITOR, check, enter, example, focused, javascript, openEditor, pressWithControl, python, text } from "./check-page.js";
import { BROWSERS } from "./site/browsers.js";

const folder = mkdtempSync(join(tmpdir(), "lowwater-check-"));
after(() => rmSync(folder, { recursive: true }));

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

/** The right solution as `right`, behind a function of our own. */
const wrapping = (body) => `${example("need.js")}\nconst right = calculateMinimumHP;\ncalculateMinimumHP = (d) => { ${body} };`;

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
    [wrapping("return d.constructor === Array && d.slice() instanceof Array && Array(2e9).length ? right(Array.from(d, (row) => Int32Array.from(row))) : 0;"), /^Accepted/],
    [wrapping("return (globalThis.kept ??= right(d));"), /State is kept/],
    [
      `const assert = require("assert"), fs = require("fs");\n${wrapping("self = d; process.stdout.write('.'); assert.ok(self); return right(self);")}`,
      /^Accepted/,
    ],
  ],
  python: [
    [
      [
        "import a_helper_of_my_own",
        "# leetcode submit region begin(Prohibit modification and deletion)",
        example("need.py"),
        "row = array('i', [1])",
        "assert Solution().calculateMinimumHP([[0]]) == 5",
        "# leetcode submit region end(Prohibit modification and deletion)",
      ].join("\n"),
      /^Accepted/,
    ],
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
    [
      python(
        "@cache",
        "def need(at):",
        "    i, j = at",
        "    if i == len(d) or j == len(d[0]): return 1 if at == (len(d), len(d[0]) - 1) else inf",
        "    return max(1, need(sorted([(i + 1, j), (i, j + 1)], key=need)[0]) - d[i][j])",
        "return need((0, 0))",
      ),
      /^Accepted/,
    ],
    [python("x = 1", "return d[9][0]"), /Line 4:/],
    [python("x = 1", "return (1 +* 2)"), /solution\.py:4/],
    [python("@cache", "def f(i): return f(i + 1)", "return f(0)"), /Line 4:/],
    [python("print('half', end='')"), /None[^]*half/],
    [python("print 1", "return 1"), /Python 2/],
    [python(), /is still empty/],
    ["def calculateMinimumHP(self, d):\n    return 1\n", /class Solution/],
  ],
};

const RUNAWAYS = [
  ["endless printing", "javascript", javascript("for (;;) console.log('again');"), /^Time limit[^]*again\nagain[^]*Only the beginning/],
  ["an endless queue", "javascript", javascript("const queue = [];", "for (;;) queue.push(0);"), /^Crash[^]*Line 3:.*memory/],
  ["endless rows", "javascript", javascript("const m = d.length, dp = [];", "for (let i=m; i>=0; i++) dp[i]=new Array(201);"), /^Crash[^]*Line 3:.*memory/],
  ["endless typed rows", "javascript", javascript("const dp = [];", "for (let i = 0; ; i++) dp[i] = new Int32Array(2001);"), /^Crash[^]*Line 3:.*memory/],
  ["endless printing", "python", python("while True: print('again')"), /^Time limit[^]*again\nagain[^]*Only the beginning/],
  ["too large a table", "python", python("x = 1", "dp = [0] * 2 * 10**8"), /^Crash[^]*Line 4:.*memory/],
  ["a loop that no interrupt reaches", "python", python("return sum(range(10**15))"), /^Time limit[^]*never ends/],
];

const COPIES_ROWS_FOR_EVER = javascript("const row = Array(1e6).fill(0.5), dp = [];", "for (let i = 0; ; i++) dp[i] = [...row];");

/** The program's verdict on each source, which both browsers are held to. */
const verdicts = new Map();

function programSays(language, source) {
  if (!verdicts.has(source)) verdicts.set(source, askProgram(language, source));
  return verdicts.get(source);
}

function askProgram(language, source) {
  const file = join(folder, language === "python" ? "solution.py" : "solution.js");
  writeFileSync(file, source);
  const { status, stdout, error } = spawnSync(process.env.LOWWATER ?? "../target/debug/lowwater", ["check", file, "--json"], { encoding: "utf8" });
  assert.ifError(error);
  return status > 1 ? { verdict: "unbuildable" } : JSON.parse(stdout);
}

const dungeon = (page) => page.$$eval("#cells input", (inputs) => inputs.map((input) => Number(input.value)));

test("when Chromium ends the sandbox's process for its full heap, the report says so", async (t) => {
  const browser = await BROWSERS.Chromium("--js-flags=--max-old-space-size=64");
  t.after(() => browser.close());
  const { page } = await openEditor(t, browser);
  await enter(page, "javascript", COPIES_ROWS_FOR_EVER);
  assert.match(await check(page, "#check-mine"), /^Crash[^]*ran out of memory[^]*the browser ended the solution/);
  await page.close();
});

describe("what a learner pastes", () => {
  let browser;
  before(async () => (browser = await BROWSERS.Chromium()));
  after(() => browser.close());

  test("another language is switched to, or sent to the program", async (t) => {
    const { page, host } = await openEditor(t, browser);
    await enter(page, "python", "# mine");
    await enter(page, "python", example("need.js"));
    assert.equal(await page.$eval("#check-panel input:checked", (radio) => radio.value), "javascript");
    assert.match(await text(page, "#check-switched"), /That is JavaScript/);
    assert.match(await check(page, "#check-mine"), /^Accepted/);
    await page.click("input[value=python]");
    assert.equal(await text(page, EDITOR), "# mine");

    await enter(page, "cpp", example("need.java"));
    assert.match(await check(page), /^Java needs the lowwater program[^]*cargo install[^]*lowwater check solution\.java/);
    assert.deepEqual(host.requests.filter((path) => /clang|pyodide/.test(path)), []);
  });

  test("a paste's debris is named in the page's language, and can be mended", async (t) => {
    const { page } = await openEditor(t, browser);
    await enter(page, "javascript", example("need.js").replace("Math.max(1,", "Math.max(1，"));
    assert.match(await check(page), /has `，` in the place of `,`/);
    await page.click("#language");
    assert.match(await text(page, "#check-report"), /把 `,` 写成了 `，`/);
    assert.match(await check(page, "#check-report button"), /^通过/);
  });

  test("the browser's own limits are not blamed on the learner", async (t) => {
    const { page } = await openEditor(t, browser);
    await enter(page, "javascript", `${example("need.js")}\nrequire("assert").strictEqual(calculateMinimumHP([[0]]), 5);`);
    assert.match(await check(page, "#check-mine"), /^Accepted[^]*own test/);
    await enter(page, "javascript", javascript("return require('fs').readFileSync(0).length;"));
    assert.match(await check(page), /fs\.readFileSync needs Node\.js[^]*no fault of the solution/);
    await enter(page, "javascript", wrapping("const down = (n) => n && 1 + down(n - 1); down(d.length > 100 ? 1e6 : 0); return right(d);"));
    assert.match(await check(page), /^No verdict[^]*smaller stack/);

    await page.evaluate(() => void (location.hash = "#grid=-5000&lang=en&view=check"));
    await enter(page, "javascript", javascript("return 1001;"));
    assert.match(await check(page, "#check-mine"), /^Wrong answer[^]*outside LeetCode's limits/);
  });

  test("Ctrl+Enter brings the report into view", async (t) => {
    const { page } = await openEditor(t, browser);
    await page.setViewport({ width: 390, height: 500 });
    await enter(page, "javascript", javascript("return 0;"));
    await pressWithControl(page, "Enter");
    const headline = await page.waitForSelector(".check-headline");
    assert.ok(await headline.isIntersectingViewport({ threshold: 1 }));
  });

  test("a Python solution's table is played back in the order in which it was filled", async (t) => {
    const { page } = await openEditor(t, browser);
    // The first check makes Python's snapshot, and the second must work from that.
    await enter(page, "python", python("return 2"));
    await check(page, "#check-mine");
    await enter(page, "python", python("dp = [[0] * len(d[0]) for _ in d]", "for i in reversed(range(len(d))):", "    for j in reversed(range(len(d[0]))):",
      "        after = [dp[a][b] for a, b in [(i + 1, j), (i, j + 1)] if a < len(d) and b < len(d[0])]",
      "        dp[i][j] = min(after) - d[i][j] + 3 if after else max(1, 1 - d[i][j])", "return dp[0][0]"));
    await check(page, "#check-mine");
    const [, back, next] = await page.$$(".check-playback button");
    const unfilled = () => page.$$eval(".unfilled", (cells) => cells.length);
    await back.click();
    assert.equal(await text(page, ".check-playback p"), "Step 1 of 2: your code puts 1 in (0,1).");
    assert.equal(await unfilled(), 1);
    await next.click();
    assert.equal(await text(page, ".check-playback p"), "Step 2 of 2: your code puts 5 in (0,0). That is the first wrong cell.");
    assert.equal(await unfilled(), 0);
  });
});

for (const [name, launch] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    const open = (t) => openEditor(t, browser);

    for (const [language, solutions] of Object.entries(SOLUTIONS)) {
      test(`gives the program's verdicts on ${language}`, async (t) => {
        const { page } = await open(t);
        for (const [source, expected] of solutions) {
          await enter(page, language, source);
          const report = await check(page);
          const program = programSays(language, source);
          assert.equal(await page.$eval("#check-report", (element) => element.dataset.verdict), program.verdict, source + report);
          assert.match(report, expected);
          assert.doesNotMatch(report, /--[a-z]|lowwater explain/);
          if (program.mistake) assert.ok(report.includes(program.mistake), report);
          const hasLesson = program.grid?.flat().length > 1;
          assert.equal(report.includes("Open this grid in the lesson"), hasLesson, report);
          if (hasLesson) {
            await page.click("#check-report button:last-child");
            assert.deepEqual(await dungeon(page), program.grid.flat());
            await page.click("#view-check");
          }
        }
      });
    }

    for (const [fault, language, source, expected] of RUNAWAYS) {
      test(`stops and reports ${fault} in ${language}`, async (t) => {
        const { page } = await open(t);
        await enter(page, language, source);
        assert.match(await check(page, "#check-mine"), expected);
      });
    }

    test("goes on judging after an endless loop", async (t) => {
      const { page } = await open(t);
      await enter(page, "javascript", wrapping("while (d.length > 1); return right(d);"));
      assert.match(await check(page), /^Time limit exceeded on a 2×1 grid/);
    });

    test("outlives a solution that takes memory where no guard counts, and checks the next", async (t) => {
      const { page } = await open(t);
      await enter(page, "javascript", COPIES_ROWS_FOR_EVER);
      assert.match(await check(page, "#check-mine"), /^Crash[^]*memory|^Time limit/);
      await enter(page, "javascript", javascript("return 2;"));
      assert.match(await check(page, "#check-mine"), /^Accepted/);
    });

    test("Stop ends a check, and the next one works", async (t) => {
      const { page } = await open(t);
      await enter(page, "javascript", javascript("for (;;);"));
      await page.click("#check-run");
      await page.click("#check-stop");
      assert.equal(await text(page, "#check-status"), "Stopped.");
      assert.equal(await focused(page), "check-run");
      await enter(page, "javascript", example("need.js"));
      assert.match(await check(page, "#check-mine"), /^Accepted: its answer on this 1×2 grid is 2/);
    });

    test("prints stay text, and a report is accessible and changes language", async (t) => {
      const { page } = await open(t);
      await enter(page, "javascript", javascript("console.log('<img src=x>\\ud800'); return '<b>';"));
      assert.match(await check(page), /"<b>"[^]*<img src=x>/);
      assert.equal(await page.$("#check-report :is(img, b)"), null);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run("#check-panel"));
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
      await page.click("#language");
      assert.match(await text(page, "#check-report"), /^解答错误[^]*<img src=x>/);
      await enter(page, "javascript", "changed");
      assert.ok(await page.$(".check-outdated:not([hidden])"));
    });

    test("each language's code outlasts a reload, and nothing runs unasked", async (t) => {
      const { page, host } = await open(t);
      await enter(page, "javascript", "// mine");
      await enter(page, "python", "# mine");
      await page.reload();
      await page.waitForSelector("#check-stop[hidden]");
      assert.equal(await text(page, EDITOR), "# mine");
      await page.click("input[value=javascript]");
      await page.click("#check-reset");
      assert.match(await text(page, EDITOR), /calculateMinimumHP/);
      await pressWithControl(page, "z");
      assert.equal(await text(page, EDITOR), "// mine");
      assert.doesNotMatch(page.url(), /mine/);
      assert.deepEqual(host.requests.filter((path) => path.includes("pyodide")), []);
    });

    test("the editor is styled, and Escape and Tab leave it", async (t) => {
      const { page } = await open(t);
      assert.equal(await page.$eval(EDITOR, (content) => getComputedStyle(content).whiteSpace), "pre", "its styles pass the policy");
      await page.focus(EDITOR);
      await page.keyboard.press("Tab");
      assert.equal(await focused(page), "check-editor");
      await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
      assert.equal(await focused(page), "check-run");
    });

    test("offline, JavaScript is still checked, and Python says that it did not load", async (t) => {
      const { page, host } = await open(t);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      host.stop();
      await page.click("#check-run");
      await page.waitForSelector("#check-stop[hidden]");
      assert.match(await text(page, "#check-status"), /could not finish/);
      await enter(page, "javascript", javascript("return 2;"));
      assert.match(await check(page, "#check-mine"), /^Accepted/);
    });
  });
}
