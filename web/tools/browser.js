/** Chromium, for the tests, the benchmarks and the screenshots. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** @type {import("playwright-core").BrowserContextOptions} */
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** @type {import("playwright-core").BrowserContextOptions} */
export const DESKTOP = { viewport: { width: 1200, height: 800 } };

/** Starts the browser that CHROMIUM names, or the `chromium` on the PATH. */
export function launch() {
  const onPath = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  if (executablePath === undefined) {
    throw new Error("no chromium on the PATH; set CHROMIUM to the browser's program");
  }
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
