// Serves "Check my code" by itself, with the worker, wasm and Python that scripts/playground built.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import { build, context } from "esbuild";
import { chromium } from "playwright-core";

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Check</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="icon.svg">
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'">
<link rel="stylesheet" href="alone.css"><script type="module" src="alone.js"></script><main></main></html>`;
const SCRIPT = `import "../crates/lowwater-tutor/src/lesson/page.css";
import { mountCheck } from "./src/check/index.js";
const module = await WebAssembly.compileStreaming(fetch("lowwater.wasm"));
window.panel = mountCheck(document.querySelector("main"), { module, language: "en", openGrid: (grid) => (window.opened = grid) });`;

const web = fileURLToPath(new URL("..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "lowwater-check-"));
cpSync(join(web, "../target/site"), folder, { recursive: true });
writeFileSync(join(folder, "alone.html"), PAGE);
await build({ stdin: { contents: SCRIPT, resolveDir: web }, bundle: true, format: "esm", outfile: join(folder, "alone.js") });
const server = await context({ logLevel: "silent" });
const { port } = await server.serve({ servedir: folder, host: "127.0.0.1", port: 0 });
const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(delimiter).map((dir) => join(dir, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath });

export async function close() {
  await browser.close();
  await server.dispose();
  rmSync(folder, { recursive: true });
}

/** Opens the page, and fails the test on any error in it. */
export async function open(t, options = {}) {
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(`http://127.0.0.1:${port}/alone.html`);
  await page.waitForSelector(".cm-content");
  return page;
}

export async function enter(page, language, source) {
  await page.check(`input[value=${language}]`);
  await page.focus(".cm-content");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.keyboard.insertText(source);
}

/** Clicks a button that starts a check, and returns the report's verdict and text. */
export async function check(page, button = "#check-run") {
  await page.click(button);
  await page.waitForSelector("#check-stop", { state: "hidden" });
  const report = page.locator("#check-report");
  assert.ok(await report.isVisible(), await page.textContent("#check-status"));
  return { verdict: await report.getAttribute("data-verdict"), text: await report.innerText() };
}
