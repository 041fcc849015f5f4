// What the tests of the course share: going through its screens, and seeing whether one fits.

export const LAPTOP = { width: 1366, height: 657 };
export const PHONE = { width: 390, height: 720 };

/** Calls `visit` with the title of each screen from this one on, and returns how many there were. */
export async function eachScreen(page, visit) {
  for (let count = 1; ; count++) {
    await visit(await page.$eval("#screen-title", (title) => title.textContent));
    const wasLast = await page.$eval("#onward", (onward) => (onward.click(), onward.disabled));
    if (wasLast) return count;
  }
}

/** Does the screen's task in the shortest way. A game with no "Show me" is walked along the top, and then down. */
export const finishTask = (page) => page.evaluate(() => {
  const part = (id) => document.getElementById(id);
  for (const button of document.querySelectorAll(".choices button, .riddle summary, #give-up")) {
    if (!button.hidden) button.click();
  }
  if (part("slider")) {
    part("slider").value = part("slider").max;
    part("slider").dispatchEvent(new Event("input"));
  }
  if (part("enter") && !part("give-up")) {
    part("enter").click();
    for (const button of [part("go-right"), part("go-down")]) while (button.ariaDisabled === "false") button.click();
  }
});

/** Names what the learner would have to scroll for, and what is cut off. */
export const misfits = (page) => page.evaluate(async () => {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  const sticksOut = (element, frame) => {
    const inner = element.getBoundingClientRect();
    const outer = frame.getBoundingClientRect();
    return inner.left < outer.left - 1 || inner.right > outer.right + 1 || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
  };
  const faulty = [
    ...all("html, #screen, #chapters, #pager, .stage .scroll[tabindex], .stage figcaption").filter(overflows),
    ...all(".board, .chart svg, .comparison, #check-run").filter((element) => sticksOut(element, element.closest(".stage"))),
    ...all(".listing [aria-current]").filter((line) => sticksOut(line, line.closest(".listing"))),
  ];
  return faulty.map((element) => element.id || element.className || element.tagName);
});
