/** Takes the pictures in docs/images from the built page. */
import { join } from "node:path";
import { launch } from "./browser.js";
import { BUILD, ROOT } from "./files.js";
import { serve } from "./server.js";

const READY = { darts: ".board-view:not(.stale) svg", cards: ".curve svg" };

const [server, browser] = await Promise.all([serve(join(BUILD, "web"), 0), launch()]);
try {
  for (const [part, ready] of Object.entries(READY)) {
    const page = await browser.newPage({ viewport: { width: 960, height: 678 } });
    await page.goto(`${server.address}#${part}`);
    await page.locator(ready).first().waitFor();
    await page.screenshot({ path: join(ROOT, `docs/images/${part}.png`), animations: "disabled" });
  }
} finally {
  await browser.close();
  server.stop();
}
