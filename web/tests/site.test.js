// Drives the playground in Chromium and in Firefox. `scripts/playground --build` comes first.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { gzipSync } from "node:zlib";

import axe from "axe-core";

import { WORDS } from "../src/words.js";
import { check, enter, example, javascript } from "./check-page.js";
import { LAPTOP, PHONE, eachScreen, finishTask, misfits } from "./course-page.js";
import { BROWSERS } from "./site/browsers.js";
import { SITE } from "./site/host.js";
import { openSite } from "./site/open.js";

const square = (side) => Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => ((row * 37 + col * 91) % 130) - 100));
const cell = (row, col) => `#cells [data-row="${row}"][data-col="${col}"]`;
const text = (page, selector) => page.$eval(selector, (element) => element.innerText);
const hash = (page) => page.evaluate(() => location.hash);
const gains = (page) => page.$$eval(".stage td i", (cells) => cells.map((each) => each.textContent).filter(Boolean).map(Number).join());
const started = (page) => page.waitForSelector("#screen-title");
const reload = (page) => page.reload().then(() => started(page));

/** Does something in the page that changes its address, and waits until the page has followed. */
async function travel(page, action, ...values) {
  await page.evaluate(() => void (window.followed = new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true }))));
  await page.evaluate(action, ...values);
  await page.evaluate(() => window.followed);
}

test("the site is under 1.2 MB gzipped without Python and C++, and names what it contains", () => {
  const files = readdirSync(SITE).filter((file) => !["pyodide", "clang"].includes(file));
  assert.ok(files.reduce((sum, file) => sum + gzipSync(readFileSync(new URL(file, SITE))).length, 0) < 1.2e6);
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

    async function open(t, fragment = "#lang=en", viewport = LAPTOP) {
      const site = await openSite(t, browser, fragment, viewport);
      await started(site.page);
      return site;
    }

    test("the address, Back, a reload and a change of language keep the place", async (t) => {
      const { page } = await open(t);
      assert.equal(await hash(page), "#grid=-2,-3,3_-5,-10,1_10,30,-5&lang=en&view=play");
      await page.click("#view-forward");
      await page.click("#screen-3");
      await page.keyboard.press("ArrowRight");
      await page.click("#language");
      await page.keyboard.press("ArrowRight");
      await reload(page);
      assert.match(await hash(page), /&lang=zh&view=forward&screen=3$/);
      assert.equal(await text(page, "#screen-title"), "那就记两个数");
      assert.equal(await text(page, "#count"), "2 / 9");
      await travel(page, () => history.back());
      assert.match(await hash(page), /&view=forward$/);
    });

    test("an edit shows at once, and gives away nothing of the new dungeon", async (t) => {
      const { page } = await open(t, "#grid=-700,-76&lang=en&view=backward&screen=7");
      await finishTask(page);
      assert.match(await text(page, "#screen"), /777/);
      await page.click("#edit-dungeon");
      await page.click(cell(0, 0));
      await page.keyboard.type("-800");
      assert.equal(await gains(page), "-800,-76");
      assert.doesNotMatch(await text(page, "#screen"), /77/);
      assert.equal(await hash(page), "#grid=-800,-76&lang=en&view=backward&screen=7");
      await page.keyboard.press("ArrowRight");
      assert.equal(await text(page, "#count"), "0 / 2");
      await page.evaluate(() => (window.print = () => {}));
      await page.click("#print-menu summary");
      await page.click("[data-print=key]");
      assert.match(await text(page, "#paper"), /877/);
    });

    test("a learner gets from the first screen to an accepted solution", async (t) => {
      const { page } = await open(t, "#lang=zh", name === "Chromium" ? PHONE : LAPTOP);
      let report = "";
      await eachScreen(page, async (title) => {
        if (await page.$("#check-panel")) await page.waitForSelector("#check-run");
        assert.deepEqual(await misfits(page), [], title);
        if (await page.$("#check-panel")) {
          await enter(page, "javascript", example("need.js"));
          report = await check(page);
        } else {
          await finishTask(page);
        }
      });
      assert.match(report, /通过/);
    });

    if (name === "Chromium") {
      test("released addresses open, and a link to a chapter is followed", async (t) => {
        const { page } = await open(t, "#grid=1,-3_0,2&lang=en");
        assert.equal(await gains(page), "1,-3,0,2");
        assert.ok(await page.$("#view-play[aria-current]"));
        const follow = (address) => travel(page, (to) => void (location.hash = to), address);
        await follow("#grid=1,-3_0,2&lang=en&view=check");
        await page.waitForSelector("#check-run");
        await follow("#grid=0,-1,2,-1_0,0,0,-2&lang=en&view=forward");
        assert.ok(await page.$("#view-forward[aria-current]"));
        assert.equal(await gains(page), "0,-1,2,-1,0,0,0,-2");
        await follow("#grid=5&lang=en&view=code&screen=99");
        assert.equal(await hash(page), "#grid=5&lang=en&view=code");
      });

      test("a report opens with its cause, and Back returns from its grid to the learner's own progress", async (t) => {
        const { page } = await open(t);
        await finishTask(page);
        await page.click("#view-check");
        await page.waitForSelector("#check-run");
        await enter(page, "javascript", javascript("return Math.max(1, 1 - d.at(-1).at(-1));"));
        assert.match(await check(page), /Hint:[^]*Dungeon/);
        await page.click("#check-report .check-actions button:last-child");
        assert.doesNotMatch(await hash(page), /10,30,-5/);
        await travel(page, () => history.back());
        assert.match(await hash(page), /10,30,-5&lang=en&view=check$/);
        await page.click("#view-play");
        assert.ok(await page.$("#screen-1.done"));
      });

      test("the largest dungeon and its editor fit a small phone", async (t) => {
        const { page } = await open(t, `#grid=${square(40).join("_")}&lang=zh`, { width: 360, height: 640 });
        for (const button of ["#edit-dungeon", "#close-editor", "#enter"]) {
          await page.click(button);
          assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 360));
        }
        assert.ok(await page.$("td .knight"));
      });

      test("axe finds no fault of accessibility in any kind of screen", async (t) => {
        const { page } = await open(t);
        await page.evaluate(axe.source);
        for (const buttons of ["#edit-dungeon", "#view-forward #screen-4", "#theme #screen-6", "#view-backward #screen-7", "#view-code", "#view-check", "#theme"]) {
          for (const button of buttons.split(" ")) await page.click(button);
          if (await page.$("#check-panel")) await page.waitForSelector("#check-run");
          const faults = await page.evaluate(async () => {
            const { violations } = await window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], preload: false });
            return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
          });
          assert.deepEqual(faults, [], buttons);
        }
      });
    }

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
      await page.click("#edit-dungeon");
      await page.click("#remove-row");
      assert.equal(await gains(page), "-2,-3,3,-5,-10,1");
      await page.click("#view-check");
      await page.waitForSelector("#check-run");
    });
  });
}
