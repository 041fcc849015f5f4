// Starts the system's own browsers. CHROMIUM and FIREFOX name their programs, if they are not Debian's.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import puppeteer from "puppeteer-core";

/** @param {string} name */
const onPath = (name) => process.env.PATH?.split(delimiter).map((folder) => join(folder, name)).find(existsSync);

// Without this, Puppeteer keeps a sandboxed frame in its page's process, which a desktop's Chromium does not.
process.env.PUPPETEER_TEST_EXPERIMENTAL_CHROME_FEATURES = "true";

// Chromium's own sandbox cannot start as root, which CI often is.
const CHROMIUM_FLAGS = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

export const BROWSERS = {
  Chromium: (/** @type {string[]} */ ...flags) => puppeteer.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium"), args: [...CHROMIUM_FLAGS, ...flags] }),
  Firefox: () => puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") }),
};
