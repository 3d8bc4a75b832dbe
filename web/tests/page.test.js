/** Counting, and what all views share: offline use, size, and being usable by everyone. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE } from "../tools/browser.js";
import { BUILD, gzippedPageBytes, MOST_BYTES, WEB } from "../tools/files.js";
import { serve } from "../tools/server.js";
import {
  advises,
  complains,
  field,
  follow,
  holds,
  PLAYER,
  press,
  says,
  shows,
  SITE,
  stored,
  visit,
} from "./support/site.js";

test("long routes each have a cell, a page at a time", async (t) => {
  const page = await visit(t, "#counting?v=1&score=501&darts=9&order=all");
  await shows(page, ".pager span", "1 to 48 of 3944");
  const [first, second] = await page
    .locator(".routes li")
    .evaluateAll((routes) => routes.map((route) => route.getBoundingClientRect()));
  assert.ok(first.height < 30 && second.top >= first.bottom);
  await field(page, "Start on").selectOption("double");
  await field(page, "Two ways are the same when").selectOption("");
  await complains(page, "Start on", /counted in order/);
});

test("a count that is out of date looks so, and can be run again after Cancel", async (t) => {
  const page = await visit(t, "#counting?v=1&score=5&order=all");
  await shows(page, ".count:not(.stale)", /ways/);
  await field(page, "Score").fill("1000000");
  await press(page, "Cancel");
  await shows(page, ".count.stale", /ways/);
  await press(page, "Try again");
  await page.getByRole("progressbar", { name: "Counting" }).waitFor();
});

test("a contest's faulty line can be found, and its output copied", async (t) => {
  const page = await visit(t, "#counting?v=1&problem=nefu696", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await field(page, "Input").fill("4\n5\nsix");
  await complains(page, "Input", /Line 3/);
  await shows(page, ".numbered pre", "1\n2\n3");
  await holds(page, "Output", "4\n6\n");
  await press(page, "Copy the output");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "4\n6\n");
});

test("a failed download of the engine is explained, and can be tried again", async (t) => {
  const page = await visit(t, "#data", { storage: stored(PLAYER) });
  await page.route("**/*.wasm", (route) => route.abort());
  await follow(page, "Darts");
  await advises(page, /Check your connection/);
  await page.unrouteAll();
  await press(page, "Try again");
  await advises(page, /^121 left/);
});

test("after one visit it can be installed, and restarts with no network", async (t) => {
  const host = await serve(join(BUILD, "web"), 0);
  t.after(host.stop);
  const page = await visit(t, "#darts", {
    site: host.address,
    serviceWorkers: "allow",
    storage: stored(PLAYER),
  });
  await press(page, /^S19/);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(
    [errors, manifest.display, manifest.startUrl],
    [[], "kStandalone", host.address],
  );
  host.stop();
  await devtools.send("Network.clearBrowserCache");
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");

  const later = await page.context().newPage();
  await page.close();
  await later.goto(`${host.address}index.html`);
  await advises(later, /^102 left/);
  await follow(later, "Cards");
  await says(later, /% to win/);
});

test("the first screen and the whole page keep to their sizes", async (t) => {
  const page = await visit(t, "icon.svg");
  const fetched = new Set(["index.html"]);
  page.context().on("request", (request) => fetched.add(request.url().replace(SITE, "")));
  await page.goto(`${SITE}index.html`);
  await page.locator(".dartboard:not(.stale) svg").first().waitFor();
  const first = await gzippedPageBytes([...fetched].filter((name) => !name.startsWith("blob:")));
  assert.ok(fetched.has("outs-darts.wasm") && first <= MOST_BYTES.first, `${first} bytes`);
  const all = await gzippedPageBytes();
  assert.ok(all <= MOST_BYTES.all, `${all} bytes`);
});

const AXE = readFileSync(join(WEB, "node_modules/axe-core/axe.min.js"), "utf8");

const match = { players: [{}, {}], start: 61, legs: 1, played: [{ visits: [21, 26, ["D20"]] }] };
const WORK = stored({
  ...PLAYER,
  "darts.history": [{ id: "1", date: "", me: 0, match }],
  "darts.match": { id: "2", date: "", match: { ...match, played: [{ visits: [21] }] } },
});

/** A view, what shows that it is complete, and a button that opens one of its sheets. */
const VIEWS = [
  ["#darts/advice", ".dartboard:not(.stale) svg", /Change$/],
  ["#darts/match", ".visits", "New match"],
  ["#darts/history", ".matches strong"],
  ["#darts/history/1", ".lessons"],
  ["#darts/skill", ".face svg"],
  ["#darts/chart", "tbody tr"],
  ["#cards/board", ".curve", /^Chillwind Yeti/],
  ["#cards/log", ".drop"],
  ["#cards/opening", ".curve"],
  ["#cards/turn", ".curve", /Frostbolt$/],
  ["#counting", ".routes li"],
  ["#data", ".drop"],
];

/** Runs in the page. */
async function faultsOfView() {
  // The chart's later rows are like its first, and axe-core is slow on a thousand cells.
  const exclude = [
    "tr:nth-child(n+5)",
    "li:nth-child(n+5)",
    ".paper svg *",
    ".face svg *",
    ".stale",
  ];
  const { violations } = await window.axe.run({ exclude }, { resultTypes: ["violations"] });
  const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  // A link within a sentence is as high as its line.
  for (const target of document.querySelectorAll(
    "button, input, select, summary, nav a, a.button",
  )) {
    const { width, height } = target.getBoundingClientRect();
    if (width > 0 && Math.min(width, height) < 43.5) {
      faults.push(`${width} by ${height}: ${target.outerHTML}`);
    }
  }
  return document.documentElement.scrollWidth > window.screen.width
    ? [...faults, "too wide"]
    : faults;
}

for (const [look, options] of Object.entries({
  "on a phone, light": { screen: PHONE },
  "on a desktop, dark": { screen: DESKTOP, colorScheme: "dark" },
})) {
  test(`every view fits its screen, has 44 px targets and passes axe-core ${look}`, async (t) => {
    const page = await visit(t, "#data", { ...options, storage: WORK });
    await page.evaluate(AXE);
    for (const [link, ready, opener] of VIEWS) {
      await page.goto(SITE + link);
      await page.locator(ready).first().waitFor();
      assert.deepEqual(await page.evaluate(faultsOfView), [], link);
      if (opener && options.screen === PHONE) {
        await press(page, opener);
        assert.deepEqual(await page.evaluate(faultsOfView), [], `${link}, ${opener}`);
      }
    }
  });
}
