// Drives the playground in Chromium and in Firefox. `scripts/playground --build` comes first.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { gzipSync } from "node:zlib";

import axe from "axe-core";

import { WORDS } from "../src/words.js";
import { BROWSERS } from "./site/browsers.js";
import { SITE, startHost } from "./site/host.js";

const CLASSIC = "1,-3,3_0,-2,0_-3,-3,-3";
const square = (side) => Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => ((row * 37 + col * 91) % 130) - 100));
const cell = (row, col) => `#cells [data-row="${row}"][data-col="${col}"]`;
const text = (page, selector) => page.$eval(selector, (element) => element.textContent);
const rowsOf = (page, table, read) => page.$$eval(`${table} tr`, read).then((rows) => rows.filter(Boolean).join("_"));
const dungeon = (page) => rowsOf(page, "#cells", (rows) => rows.map((row) => [...row.querySelectorAll("input")].map((input) => input.value).join()));
const lessonGains = (page) => page.$$eval("#gains td", (cells) => cells.map((each) => each.textContent).filter(Boolean).join());
const started = (page) => page.waitForSelector("#cells input");
const reload = (page) => page.reload().then(() => started(page));
const back = (page) => page.evaluate(() => new Promise((done) => (addEventListener("popstate", () => done(), { once: true }), history.back())));

async function paste(page, grid) {
  if (await page.$("#paste[hidden]")) await page.click("#paste-toggle");
  await page.$eval("#paste-text", (box, value) => void (box.value = value), grid);
  await page.click("#paste button");
}

test("the site is under 1 MB gzipped without Python, and names what it contains", () => {
  const files = readdirSync(SITE).filter((file) => file !== "pyodide");
  assert.ok(files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, SITE))).length, 0) < 1e6);
  const licences = readFileSync(new URL("licences.txt", SITE), "utf8");
  for (const name of ["fearless_simd", "@codemirror/view"]) assert.match(licences, new RegExp(`^======== .*${name}`, "m"));
});

test("each sentence takes the same values in both languages", () => {
  const values = (sentence) => new Set(sentence.match(/\{\w+\}/g));
  for (const [name, { en, zh }] of Object.entries(WORDS)) assert.deepEqual(values(zh), values(en), name);
});

for (const [name, launch] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    /** Opens the site on a host of its own, and fails the test on any error or breach of the site's policy. */
    async function open(t, fragment = "#lang=en", viewport = { width: 1280, height: 900 }) {
      const [host, page, faults] = [await startHost(), await browser.newPage(), []];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      await page.evaluateOnNewDocument(() => addEventListener("securitypolicyviolation", (event) => console.error(event.blockedURI)));
      t.after(async () => {
        await page.close();
        host.stop();
        assert.deepEqual(faults, []);
      });
      await page.setViewport(viewport);
      await page.goto(host.url + fragment);
      await started(page);
      return { page, host };
    }

    test("typing changes the lesson and the address, and Back undoes a cell", async (t) => {
      const { page } = await open(t);
      assert.equal(await dungeon(page), CLASSIC);
      await page.click(cell(0, 0));
      await page.keyboard.type("-12\n－７");
      await page.keyboard.press("ArrowDown");
      await page.keyboard.type("045");
      assert.equal(await lessonGains(page), "-12,-7,3,0,45,0,-3,-3,-3");
      assert.equal(await page.evaluate(() => location.hash), "#grid=-12,-7,3_0,45,0_-3,-3,-3&lang=en");
      await back(page);
      assert.equal(await dungeon(page), "-12,-7,3_0,-2,0_-3,-3,-3");
      await page.click("#tab-forward");
      await page.click("#language");
      await reload(page);
      assert.equal(await dungeon(page), "-12,-7,3_0,-2,0_-3,-3,-3");
      assert.equal(await text(page, "#dungeon-heading"), WORDS.dungeon.zh);
      assert.ok(await page.$("#tab-forward[aria-selected=true]"));
    });

    test("a cell that is left with no whole number gets its own back", async (t) => {
      const { page } = await open(t);
      for (const typed of ["2.5", "abc", "-", "1,2", "99999999999"]) {
        await page.focus(cell(1, 1));
        await page.keyboard.type(typed);
        await page.keyboard.press("Tab");
        assert.equal(await dungeon(page), CLASSIC, typed);
        assert.match(await text(page, "#notice"), /\(1,1\) takes one whole number/);
      }
    });

    test("an answer that was asked for follows edits, and a new dungeon hides its own", async (t) => {
      const { page } = await open(t);
      const verdict = () => page.$eval("#verdict", (element) => element.innerText);
      assert.equal(await verdict(), "");
      await page.click("#reveal");
      assert.match(await verdict(), /\b3\b/);
      await page.focus(cell(0, 0));
      await page.keyboard.type("-40");
      assert.match(await verdict(), /\b44\b/);
      await page.click("#draw-random");
      assert.equal(await verdict(), "");
    });

    test("the parts that start out of sight are those of the edited dungeon", async (t) => {
      const { page } = await open(t);
      const edit = async (gain) => {
        await page.focus(cell(0, 0));
        await page.keyboard.type(gain);
      };
      const content = (selector) => page.$eval(selector, (element) => element.textContent);
      await edit("-40");
      await page.click("#solution > summary");
      await page.waitForSelector("#six-methods table");
      assert.match(await content("#best-route"), /\b44\b/);
      await page.click("#reveal");
      await edit("-50");
      await page.evaluate(() => (window.print = () => {}));
      await page.click("[data-print=key]");
      assert.match(await content("#paper"), /\b54\b/);
      await page.click("#tab-versus");
      assert.ok(await page.$("#versus .board"));
    });

    test("rows and columns come and go, down to one, and grids are drawn", async (t) => {
      const { page } = await open(t);
      for (const button of ["add-column", "remove-row", "remove-row", "remove-row"]) await page.click(`#${button}`);
      assert.equal(await dungeon(page), "1,-3,3,0");
      await page.click("#draw-random");
      assert.match(await dungeon(page), /^(-?\d,){3}-?\d$/);
      await page.click("#draw-trap");
      assert.match(await text(page, "#notice"), /3×4 dungeon wrong/);
      assert.equal(await lessonGains(page), (await dungeon(page)).replaceAll("_", ","));
      await page.click("#draw-classic");
      assert.equal(await dungeon(page), CLASSIC);
    });

    test("a paste is read, or refused with nothing lost", async (t) => {
      const { page } = await open(t);
      await page.$eval(cell(2, 2), (input) => {
        const clipboardData = { getData: () => "4\t5\r\n6\t7\r\n" };
        input.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
      });
      assert.equal(await dungeon(page), "4,5_6,7");
      await paste(page, "输入：dungeon = [[-2，-3]，[5，1]]");
      for (const [bad, message] of [
        ["[[1,2],[3]]", /cannot be read as a grid.*row 2/s],
        ["[[1,<img src=x>]]", /<img/],
        ["", /cannot be read/],
        ["1,X\n2,3\n4,X", /has no walls/],
        ["[[1,null],[2,3]]", /has no walls/],
        ["1.5 2\n3 4", /has decimals/],
        ["[[1]]\n[[2]]", /holds 2 grids/],
        [JSON.stringify(square(41)), /41×41.*40×40/],
      ]) {
        await paste(page, bad);
        assert.match(await text(page, "#notice"), message);
        assert.equal(await page.$eval("#paste-text", (box) => box.value), bad);
        assert.equal(await dungeon(page), "-2,-3_5,1");
      }
    });

    test("a bad address says so, and keeps its grid to be mended", async (t) => {
      const { page } = await open(t, "#grid=1,2_3&lang=zh");
      assert.equal(await dungeon(page), CLASSIC);
      assert.ok((await text(page, "#notice")).includes(WORDS.badAddress.zh));
      assert.equal(await page.$eval("#paste-text", (box) => box.value), "[[1,2],[3]]");
    });

    test("the largest dungeon fits a phone", async (t) => {
      const { page } = await open(t, `#grid=${square(40).join("_")}&lang=zh`, { width: 360, height: 740 });
      await page.click("#add-row");
      assert.equal(await text(page, "#row-count"), "40");
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
    });

    test("axe finds no fault of accessibility, in either view or theme", async (t) => {
      const { page } = await open(t);
      await paste(page, "[[1,2],[3]]");
      await page.evaluate(axe.source);
      for (const [button, ready] of [["#view-lesson", "#gains"], ["#theme", "#gains"], ["#view-check", "#check-run"], ["#theme", "#check-run"]]) {
        await page.click(button);
        await page.waitForSelector(ready);
        const faults = await page.evaluate(async () => {
          const { violations } = await window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], preload: false });
          return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
        });
        assert.deepEqual(faults, []);
      }
    });

    test("an update shows at the next load, and the site then works offline", async (t) => {
      const { page, host } = await open(t);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      host.edits.set("index.html", (html) => html.replace("<body", "<body data-updated"));
      host.edits.set("service-worker.js", (script) => script.replace(/\bversion:"/, "$&next"));
      await reload(page);
      assert.ok(await page.$("[data-updated]"));
      await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
      await page.waitForFunction(async () => /^[^,]* site next[^,]*$/.test(await caches.keys()), { polling: 100 });
      assert.deepEqual(host.requests.filter((path) => path.includes("pyodide") || !path.startsWith("/some/folder/")), []);

      host.stop();
      await reload(page);
      assert.ok(await page.$("[data-updated]"));
      await page.click("#add-row");
      assert.equal(await lessonGains(page), "1,-3,3,0,-2,0,-3,-3,-3,0,0,0");
      await page.click("#view-check");
      await page.waitForSelector("#check-run");
    });
  });
}
