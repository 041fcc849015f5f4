// Starts the system's own browsers. CHROMIUM and FIREFOX name their programs, if they are not Debian's.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import puppeteer from "puppeteer-core";

/** @param {string} name */
const onPath = (name) => process.env.PATH?.split(delimiter).map((folder) => join(folder, name)).find(existsSync);

export const BROWSERS = {
  // Chromium's sandbox cannot start as root, which CI often is.
  Chromium: () => puppeteer.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium"), args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] }),
  Firefox: () => puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") }),
};
