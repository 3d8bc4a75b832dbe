/** The page's size, and how long a player waits, timed inside Chromium at phone size. */
import { join } from "node:path";
import { launch, PHONE } from "../tools/browser.js";
import { BUILD, gzippedPageBytes } from "../tools/files.js";
import { serve } from "../tools/server.js";
import { heading, quantile, row } from "./table.js";

/** @typedef {import("playwright-core").Page} Page */

const LOADS = 5;
const LEG = "20 T20 1 20 5 T19 20 20 T1 19 7 T20 20 T5 20 18 T10 20 12 9".split(" ");

/** Runs in the page: marks each frame that shows a new advice or board. */
function markChanges() {
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes) {
      if (target instanceof Element && addedNodes.length > 0) {
        requestAnimationFrame(() => performance.mark(target.className));
      }
    }
  }).observe(document, { childList: true, subtree: true });
  addEventListener(
    "click",
    () => {
      performance.clearMarks();
      performance.mark("tap");
    },
    true,
  );
}

/** From the last tap, or else from the start of loading. @param {Page} page @param {string} part */
async function waitFor(page, part) {
  await page.waitForFunction((name) => performance.getEntriesByName(name).length > 0, part, {
    polling: 100,
  });
  return page.evaluate((name) => {
    const [shown, tap] = [name, "tap"].map((each) => performance.getEntriesByName(each)[0]);
    return (shown?.startTime ?? NaN) - (tap?.startTime ?? 0);
  }, part);
}

const [server, browser] = await Promise.all([serve(join(BUILD, "web"), 0), launch()]);
try {
  /** @type {Record<"fresh" | "stored" | "advice" | "board", number[]>} */
  const waits = { fresh: [], stored: [], advice: [], board: [] };
  for (let load = 1; load <= LOADS; load++) {
    const context = await browser.newContext(PHONE);
    await context.addInitScript(markChanges);
    const page = await context.newPage();
    await page.goto(`${server.address}#darts?v=1&score=501&average=48`);
    waits.fresh.push(await waitFor(page, "advice"));
    await page.getByRole("link", { name: "My skill" }).tap();
    await page.getByRole("button", { name: "Save" }).tap();
    await page.getByText("Saved.").getByRole("link").tap();
    await page.goto("about:blank");
    await page.goto(server.address);
    waits.stored.push(await waitFor(page, "advice"));
    await waitFor(page, "board");
    for (const bed of load === LOADS ? LEG : []) {
      for (const name of bed.startsWith("T") ? ["Treble", bed] : [bed]) {
        await page.locator(".keypad").getByRole("button", { name, exact: true }).tap();
      }
      waits.advice.push(await waitFor(page, "advice"));
      waits.board.push(await waitFor(page, "board"));
    }
    await context.close();
  }

  heading(`The page in Chromium ${browser.version()}`, ["median", "slowest", "target"]);
  /** @param {string} work @param {number[]} times @param {number | string} target */
  const timeRow = (work, times, target) => {
    row(work, [quantile(times, 0.5), quantile(times, 1), target]);
  };
  timeRow("first advice from 501: first visit, new average", waits.fresh, 2000);
  timeRow("first advice from 501: stored skill", waits.stored, 500);
  timeRow(`advice after each of ${LEG.length} darts`, waits.advice, 50);
  timeRow("its heat map too", waits.board, "-");
  row("all files, gzipped", [
    `${((await gzippedPageBytes()) / 1000).toFixed(0)} kB`,
    "-",
    "400 kB",
  ]);
} finally {
  await browser.close();
  server.stop();
}
