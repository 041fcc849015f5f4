// The listings: which language they show, and which line is running.

const CODE_KEY = "lowwater-listing";

/** @type {?string} The language that the learner picked, if any. */
let chosenCode = null;

/** @param {string} usual The language to show until the learner picks one. */
export function codeLanguage(usual) {
  try {
    chosenCode ??= sessionStorage.getItem(CODE_KEY);
  } catch {
    // Storage is switched off, so nothing was picked before this load.
  }
  return chosenCode ?? usual;
}

/** @type {(root: HTMLElement, code: string) => void} */
export function showListingsIn(root, code) {
  for (const listing of root.querySelectorAll(".listing")) listing.toggleAttribute("hidden", listing.getAttribute("data-written-in") !== code);
  for (const button of root.querySelectorAll("[data-code]")) button.ariaPressed = `${button.getAttribute("data-code") === code}`;
}

/**
 * Makes the buttons above a screen's listing work, and keeps its running line in view.
 * @type {(root: HTMLElement, usual: string, signal: AbortSignal) => void}
 */
export function mountListing(root, usual, signal) {
  const code = root.querySelector(".code");
  if (!code) return;
  showListingsIn(root, codeLanguage(usual));
  for (const button of code.querySelectorAll("[data-code]")) {
    button.addEventListener("click", () => {
      chosenCode = button.getAttribute("data-code") ?? usual;
      showListingsIn(root, chosenCode);
      scrollToRunningLine(root);
      try {
        sessionStorage.setItem(CODE_KEY, chosenCode);
      } catch {
        // The choice lasts until the page is closed.
      }
    });
  }
  const resizing = new ResizeObserver(() => scrollToRunningLine(root));
  resizing.observe(code);
  signal.addEventListener("abort", () => resizing.disconnect());
}

/** @type {(root: HTMLElement, job: string) => void} `job` is a `Line` of listing.rs. */
export function markRunningLine(root, job) {
  for (const line of root.querySelectorAll("[data-line]")) line.ariaCurrent = line.getAttribute("data-line") === job ? "step" : null;
  scrollToRunningLine(root);
}

/** @param {HTMLElement} root */
function scrollToRunningLine(root) {
  const line = /** @type {?HTMLElement} */ (root.querySelector(".listing:not([hidden]) [aria-current]"));
  const listing = line?.closest(".listing");
  if (line && listing) listing.scrollTop = line.offsetTop + line.offsetHeight / 2 - listing.clientHeight / 2;
}
