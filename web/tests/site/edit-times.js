// Times an edit in the built site, from the key to the next painted frame: npm run edit-times.
import { BROWSERS } from "./browsers.js";
import { startHost } from "./host.js";

const EDITS = 21;
/** The first screen, one that shows the answer, and the one that runs every method. */
const PLACES = ["view=play", "view=backward&screen=8", "view=more&screen=5"];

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
    const grid = Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, col) => ((row * 7919 + col * 104729 + row * col * 31) % 16) - 9));
    for (const place of PLACES) {
      const page = await browser.newPage();
      await page.setViewport({ width: 1366, height: 657 });
      await page.goto(`${host.url}#grid=${grid.join("_")}&${place}`);
      await page.waitForSelector("#screen-title");
      await page.click("#edit-dungeon");
      const times = [];
      for (let gain = 1; gain <= EDITS; gain++) times.push(await page.evaluate(timeEdit, gain));
      times.sort((a, b) => a - b);
      console.log(`${name}, ${side}×${side}, ${place}: median ${times[(EDITS - 1) / 2].toFixed(0)} ms, slowest ${times[EDITS - 1].toFixed(0)} ms`);
      await page.close();
    }
  }
  await browser.close();
}
host.stop();
