// Drives "Check my code" with C++. Clang is slow to start, so each test does much on one page.
// `scripts/playground --build` comes first.
import assert from "node:assert/strict";
import { test } from "node:test";

import { widenLong } from "../src/check/cpp/long.js";
import { check, cpp, enter, example, openEditor, reload, text } from "./check-page.js";
import { BROWSERS } from "./site/browsers.js";

/** It ends in another way for each first cell, so that one compilation serves them all. */
const FAULTY = cpp(
  "int fault = d[0][0];",
  "if (fault == 1) return d[0][0] +",
  "    d[0][7];",
  "if (fault == 2) return INT_MAX - fault * -1;",
  'if (fault == 3) { cerr << "mine\\n"; assert(d.size() > 5); }',
  "if (fault == 4) return 2 * calculateMinimumHP(d) / d[0][0];",
  "if (fault == 5) { long wide = INT_MAX; return wide + fault > INT_MAX; }",
  'if (fault == 6) for (;;) printf("again\\n");',
);
const ENDINGS = [
  [1, /^Crash[^]*Line 6:\s*An index is outside/],
  [2, /^Crash[^]*Line 7:\s*A signed integer overflowed/],
  [3, /^Crash[^]*Assertion failed: d\.size\(\) > 5[^]*solution\.cpp:8\s+It printed:\s+mine\s+Dungeon/],
  [4, /^Crash[^]*The stack overflowed/],
  [5, /^Accepted/],
  [6, /^Time limit[^]*again\nagain/],
  [7, /^Crash[^]*ends without a return/],
];

async function checkOn(page, gain) {
  await page.evaluate((hash) => void (location.hash = hash), `#grid=${gain}&lang=en&view=check`);
  return check(page, "#check-mine");
}

test("`long` is widened in code alone", () => {
  const kept = "long long a = 1LL; unsigned long b = 1UL; long double c = 1.5L; char d = '\"'; // long\n/* long */ f(\"long\", belong, x1L);";
  assert.equal(widenLong(kept), kept);
  assert.equal(widenLong('vector<long> a; long int b = 1\'000L; printf("%3ld %lld", b);'), 'vector<long long> a; long long int b = 1\'000LL; printf("%3lld %lld", b);');
});

test("C++ is fetched only when asked for, gets the whole report, and then works offline", async (t) => {
  const browser = await BROWSERS.Chromium();
  const { page, host } = await openEditor(t, browser);
  t.after(() => browser.close());
  await enter(page, "cpp", `#include <bits/stdc++.h>\n${example("forward.cpp")}`);
  assert.match(await text(page, "#check-download"), /C\+\+ downloads \d\d MB/);
  assert.deepEqual(host.requests.filter((path) => path.includes("clang")), []);
  assert.match(await check(page), /^Wrong answer[^]*forward-one-state/);
  assert.match(await page.$eval("#check-report a", (link) => link.hash), /^#grid=[-\d,_]+&lang=en&view=forward$/);

  for (const [source, expected] of [
    [cpp("int a = 1", "return a;"), /solution\.cpp:4:\d+: error: expected ';'[^]*Go to line 4/],
    ["int calculateMinimumHP(vector<vector<int>>& d) { return 1; }", /not inside `class Solution`/],
    [cpp("try { return 1; } catch (...) { return 2; }"), /no fault of the solution/],
  ]) {
    await enter(page, "cpp", source);
    assert.match(await check(page), expected);
  }

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  host.stop();
  await reload(page);
  await enter(page, "cpp", example("need.cpp"));
  assert.match(await check(page), /^Accepted/);
});

// Each browser writes its stack traces in its own way.
for (const [name, launch] of Object.entries(BROWSERS)) {
  test(`${name} gives the cause and the line of a crash in C++`, async (t) => {
    const browser = await launch();
    const { page } = await openEditor(t, browser);
    t.after(() => browser.close());
    await enter(page, "cpp", FAULTY);
    for (const [gain, expected] of ENDINGS) assert.match(await checkOn(page, gain), expected);
  });
}
