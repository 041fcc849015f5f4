// Times an edit in the built site, from the key to the next painted frame: npm run edit-times.
import { BROWSERS } from "./browsers.js";
import { startHost } from "./host.js";

const EDITS = 21;

/** Runs in the page. */
async function timeEdit(/** @type {number} */ gain) {
  const input = /** @type {HTMLInputElement} */ (document.querySelector("#cells input"));
  await new Promise((resolve) => setTimeout(resolve, 100));
  const start = performance.now();
  input.value = `${gain}`;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

const host = await startHost();
for (const [name, launch] of Object.entries(BROWSERS)) {
  const browser = await launch();
  for (const side of [12, 40]) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 900 });
    const grid = Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => ((row * 7919 + col * 104729 + row * col * 31) % 16) - 9));
    await page.goto(`${host.url}#grid=${grid.join("_")}`);
    await page.waitForSelector("#cells input");
    const times = [];
    for (let gain = 1; gain <= EDITS; gain++) times.push(await page.evaluate(timeEdit, gain));
    times.sort((a, b) => a - b);
    console.log(`${name}, ${side}×${side}: median ${times[(EDITS - 1) / 2].toFixed(0)} ms, slowest ${times[EDITS - 1].toFixed(0)} ms`);
    await page.close();
  }
  await browser.close();
}
host.stop();
