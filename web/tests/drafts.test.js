// Shows, in Chromium and in Firefox, that the learner's code is kept. `scripts/playground --build` comes first.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";

import axe from "axe-core";

import { EDITOR, enter, focused, openEditor, reload, text } from "./check-page.js";
import { BROWSERS } from "./site/browsers.js";

/** Opens the list of other drafts, and returns their code. */
async function otherDrafts(page) {
  if (await page.$("#check-drafts:not([open])")) await page.click("#check-drafts summary");
  await page.waitForSelector("#check-drafts li");
  return page.$$eval("#check-drafts pre", (drafts) => drafts.map((draft) => draft.textContent));
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    const open = (t, options) => openEditor(t, browser, options);

    test("each tab keeps its own code, and a later tab finds that of both", async (t) => {
      const { page: first, host } = await open(t);
      await enter(first, "python", "# first");
      const { page: second } = await open(t, { host });
      assert.equal(await text(second, EDITOR), "# first");
      await enter(second, "python", "# second");
      await second.click("input[value=javascript]");
      await first.bringToFront();
      await reload(first);
      assert.equal(await text(first, EDITOR), "# first");
      await first.close();
      await second.close();

      const { page: later } = await open(t, { host });
      await later.click("input[value=python]");
      assert.equal(await text(later, EDITOR), "# second");
      assert.deepEqual(await otherDrafts(later), ["# first"]);
      await later.click("#check-drafts button");
      assert.equal(await text(later, EDITOR), "# first");
      assert.deepEqual(await otherDrafts(later), ["# second"]);
    });

    test("a reset is undone without a keyboard, at once or after more typing and a reload", async (t) => {
      const { page } = await open(t, { prepare: (page) => page.setViewport({ width: 360, height: 740 }) });
      await enter(page, "python", "# mine");
      await page.click("#check-reset");
      assert.match(await text(page, EDITOR), /calculateMinimumHP/);
      assert.equal(await focused(page), "check-undo");
      await page.click("#check-undo");
      assert.equal(await text(page, EDITOR), "# mine");

      await page.click("#check-reset");
      await enter(page, "python", "# another try");
      await reload(page);
      assert.deepEqual(await otherDrafts(page), ["# mine"]);
      await page.click("#check-drafts button");
      assert.equal(await text(page, EDITOR), "# mine");
    });

    test("typing makes one draft, which stays text and is deleted only on confirmation", async (t) => {
      const { page } = await open(t);
      await enter(page, "python", "#");
      await page.keyboard.type("<img src=x>");
      await page.click("#check-reset");
      assert.deepEqual(await otherDrafts(page), ["#<img src=x>"]);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run("#check-drafts"));
      assert.deepEqual(violations.map(({ id }) => id), []);

      page.once("dialog", (dialog) => dialog.dismiss());
      await page.click("#check-drafts button:last-child");
      assert.deepEqual(await otherDrafts(page), ["#<img src=x>"]);
      page.once("dialog", (dialog) => dialog.accept());
      await page.click("#check-drafts button:last-child");
      await page.waitForSelector("#check-drafts[hidden]");
      assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /img/);
    });

    test("code that the first release saved opens, and outlasts an edit", async (t) => {
      const { page } = await open(t);
      await page.evaluate(() => {
        localStorage.setItem("lowwater.check.language", "javascript");
        localStorage.setItem("lowwater.check.javascript", "// 旧的");
        localStorage.setItem("lowwater.check.python", "# old");
      });
      await reload(page);
      assert.equal(await text(page, EDITOR), "// 旧的");
      await page.click("input[value=python]");
      assert.equal(await text(page, EDITOR), "# old");
      await enter(page, "python", "# new");
      await reload(page);
      assert.equal(await text(page, EDITOR), "# new");
      assert.deepEqual(await otherDrafts(page), ["# old"]);
    });

    test("when storage is full the page says so, keeps the saved draft, and still undoes a reset", async (t) => {
      const { page } = await open(t);
      await enter(page, "python", "# saved");
      await page.evaluate(() => {
        for (let size = 2 ** 22; size >= 1; size /= 2) {
          try {
            localStorage.setItem(size, "x".repeat(size));
          } catch {
            // A smaller piece may still fit.
          }
        }
      });
      await enter(page, "python", "# not saved");
      assert.ok(await page.$("#check-unsaved:not([hidden])"));
      await page.click("#check-reset");
      await page.click("#check-undo");
      assert.equal(await text(page, EDITOR), "# not saved");
      await reload(page);
      assert.equal(await text(page, EDITOR), "# saved");
    });
  });
}
