/** Takes the pictures in docs/images from the built page. */
import { join } from "node:path";
import { launch } from "./browser.js";
import { BUILD, ROOT } from "./files.js";
import { serve } from "./server.js";

const player = { source: "typed", match_average: "55" };
const match = {
  players: [{ name: "Home" }, { name: "Away", skill: { match_average: 60 } }],
  start: 301,
  legs: 3,
  played: [{ visits: [100, 85, 41, 140, ["T20"]] }],
};
const RECORDS = { "darts.player": player, "darts.match": { id: "", date: "", me: 0, match } };

/** Each picture's view, and what shows that it is complete. */
const PICTURES = [
  { name: "darts", view: "darts/advice", ready: ".dartboard:not(.stale) .face svg" },
  { name: "match", view: "darts/match", ready: ".dartboard:not(.stale) .legend :text('win')" },
  { name: "cards", view: "cards/board", ready: ".curve svg" },
];

const [server, browser] = await Promise.all([serve(join(BUILD, "web"), 0), launch()]);
try {
  for (const { name, view, ready } of PICTURES) {
    const page = await browser.newPage({ viewport: { width: 960, height: 744 } });
    await page.addInitScript((records) => {
      for (const [record, value] of Object.entries(records)) {
        localStorage.setItem(`outs.${record}`, JSON.stringify({ version: 1, value }));
      }
    }, RECORDS);
    await page.goto(`${server.address}#${view}`);
    await page.locator(ready).first().waitFor();
    await page.screenshot({ path: join(ROOT, `docs/images/${name}.png`), animations: "disabled" });
  }
} finally {
  await browser.close();
  server.stop();
}
