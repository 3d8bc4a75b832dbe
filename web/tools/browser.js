/** The browsers, for the tests, the benchmarks and the screenshots. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

/** @type {import("playwright-core").BrowserContextOptions} */
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** @type {import("playwright-core").BrowserContextOptions} */
export const DESKTOP = { viewport: { width: 1200, height: 800 } };

/** @param {string} variable names the program @param {string} name or else it is on the PATH */
function program(variable, name) {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  const found = process.env[variable] ?? onPath.find((file) => existsSync(file));
  if (found === undefined) {
    throw new Error(`no ${name} on the PATH; set ${variable} to the browser's program`);
  }
  return found;
}

/** The shell has no windows of its own to draw, which halves the cost of a test. */
export function launch() {
  const executablePath = program("CHROMIUM", "chromium-headless-shell");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The channel drives an ordinary Firefox, through WebDriver BiDi. */
export function launchFirefox() {
  const executablePath = program("FIREFOX", "firefox-esr");
  return firefox.launch({ executablePath, channel: "moz-firefox" });
}
