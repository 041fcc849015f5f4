// Opens the built site for a test.
import assert from "node:assert/strict";

import { startHost } from "./host.js";

/**
 * Opens the site on a host of its own, and fails the test on any error or breach of the site's policy.
 * @param {import("node:test").TestContext} t
 * @param {import("puppeteer-core").Browser} browser
 * @param {string} fragment
 * @param {import("puppeteer-core").Viewport} viewport
 */
export async function openSite(t, browser, fragment, viewport) {
  const host = await startHost();
  const page = await browser.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.evaluateOnNewDocument(() => addEventListener("securitypolicyviolation", (event) => console.error(event.blockedURI)));
  t.after(async () => {
    await page.close();
    host.stop();
    assert.deepEqual(faults, []);
  });
  await page.setViewport(viewport);
  await page.goto(host.url + fragment);
  return { page, host };
}
