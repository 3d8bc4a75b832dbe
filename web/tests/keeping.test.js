/** The user's work is not lost: to Back, a reload, a second tab, a link, full storage or an upgrade. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CATALOG } from "./support/examples.js";
import {
  advises,
  choose,
  complains,
  field,
  follow,
  holds,
  key,
  PLAYER,
  press,
  says,
  shows,
  SITE,
  stored,
  unfold,
  visit,
} from "./support/site.js";

/** What the first release wrote in a browser. Users hold the like, so never change it. */
const RELEASED = JSON.parse(readFileSync(new URL("released.json", import.meta.url), "utf8"));

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const MINE = stored({ ...PLAYER, "darts.leg": { score: "501" } });

async function sharedLink(page) {
  await press(page, "Share this view");
  await shows(page, "#notices", /link is copied/);
  return (await page.evaluate(() => navigator.clipboard.readText())).replace(SITE, "");
}

test("Back and a reload lose no dart and no skill", async (t) => {
  const page = await visit(t, "#darts", { storage: MINE });
  await key(page, "20");
  await follow(page, "Chart");
  await follow(page, "Advice");
  await key(page, "20", "20", "1");
  await page.goBack();
  await follow(page, "Advice");
  await advises(page, /^440 left/);

  await follow(page, "Skill");
  await field(page, "Match average").fill("500");
  await press(page, "Save");
  await complains(page, "Match average", /500/);
  await field(page, "Match average").fill("80");
  await field(page, "Doubles hit, %").fill("35%");
  await press(page, "Save");
  await shows(page, ".whose", /average 80, 35% on doubles/);
  await page.goBack();
  await page.reload();
  await shows(page, ".settings", /average 80, 35% on doubles/);
  await advises(page, /^440 left/);
});

test("a link is a view of its own until it is kept, and keeping it can be undone", async (t) => {
  const theirs = await visit(t, "#darts", {
    ...CLIPBOARD,
    storage: stored({
      "darts.player": { source: "typed", match_average: "33", skill: { sigma: 30 } },
      "darts.leg": { score: "100", thrown: ["S20"] },
      "darts.rules": { out: "master", favourite: "D8" },
    }),
  });
  const page = await visit(t, await sharedLink(theirs), { storage: MINE });
  await shows(page, ".settings", /^Match average 33 · master out · favourite D8/);
  await key(page, "20");
  await page.reload();
  await advises(page, /^60 left, 1 dart/);
  await follow(page, "Close");
  await advises(page, /^501 left/);
  await shows(page, ".settings", /^Match average 58 · double out Change/);

  await page.goBack();
  await press(page, "Keep");
  await advises(page, /^60 left, 1 dart/);
  await shows(page, ".settings", /^Match average 58 · master out/);
  await press(page, "Undo that");
  await advises(page, /^501 left/);
  await shows(page, ".settings", /double out/);
});

test("two tabs add to each other's work", async (t) => {
  const one = await visit(t, "#darts/skill");
  const other = await one.context().newPage();
  await other.goto(one.url());
  for (const page of [one, other]) {
    await unfold(page, "Enter beds with keys");
  }
  await key(one, "20", "5", "1");
  await shows(other, ".fit", /^3 darts/);
  await key(other, "20");
  await shows(one, ".fit", /^4 darts/);
});

test("a long contest input is kept, and is never shared as a link without it", async (t) => {
  const page = await visit(t, "#counting", CLIPBOARD);
  const input = "12345678901234567\n".repeat(500);
  await field(page, "Problem").selectOption("nefu696");
  await field(page, "Input").fill(input);
  await page.reload();
  await holds(page, "Input", input);
  await press(page, "Share this view");
  await shows(page, "#notices", /too long for a link/);
});

test("full storage is warned of, and the work can still be exported and imported", async (t) => {
  const page = await visit(t, "#data", { storage: MINE });
  await choose(page, "Catalogue file", "cards.json", CATALOG);
  await page.getByText("Using cards.json").waitFor();
  await follow(page, "Darts");
  await page.evaluate(() => {
    for (let size = 2 ** 23, place = 0; size >= 1; place++) {
      try {
        localStorage.setItem(place, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await key(page, "Treble", "T20", "20", "20", "20", "20", "20");
  await advises(page, /^341 left/);
  await shows(page, "#notices", /Not saved/);
  await follow(page, "Export");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Export everything"),
  ]);
  const backup = readFileSync(await download.path(), "utf8");

  const elsewhere = await visit(t, "#data", { storage: stored({ "darts.leg": { score: "32" } }) });
  await choose(elsewhere, "Import a file", "cut.json", backup.slice(0, -9));
  await complains(elsewhere, "Import a file", /cut short/);
  await choose(elsewhere, "Import a file", "outs.json", backup);
  await elsewhere.getByText("Using cards.json").waitFor();
  await follow(elsewhere, "Darts");
  await advises(elsewhere, /^341 left/);
  await shows(elsewhere, ".settings", /^Match average 58/);
  await press(elsewhere, "Undo");
  await holds(elsewhere, "Your score", "32");
});

async function assertReleasedWorkOpens(page, open) {
  await open("darts");
  await advises(page, /^40 left, 2 darts in hand.*to win the leg/);
  await holds(page, "Opponent", "64");
  await shows(
    page,
    ".settings",
    /^Leg average 61,5, 25% on doubles · against leg average 48 · master out · favourite D16/,
  );
  await open("cards");
  await says(page, /^100%.*with Fireblast · 1 attack ready/);
  await shows(page, ".size", "4|0|9|0");
  await holds(page, "Enemy health", "11");
  await open("counting");
  await shows(page, ".count", "1 way");
  await holds(page, "Input", "4\n7\n0");
}

test("the first release's records open whole, and are left as they were", async (t) => {
  const page = await visit(t, "icon.svg", { storage: RELEASED.records });
  await page.evaluate(
    (text) =>
      new Promise((resolve) => {
        const opening = window.indexedDB.open("outs", 1);
        opening.onupgradeneeded = () =>
          opening.result
            .createObjectStore("files")
            .put({ version: 1, name: "old.json", text }, "catalog");
        opening.onsuccess = resolve;
      }),
    CATALOG,
  );
  await assertReleasedWorkOpens(page, (part) => page.goto(`${SITE}#${part}`));
  await page.goto(`${SITE}#darts/skill`);
  await shows(page, ".fit", /^3 darts/);
  await holds(page, "Aiming at", "DB");
  await follow(page, "Your data");
  await page.getByText("Using old.json").waitFor();
  const now = await page.evaluate(() => ({ ...localStorage }));
  assert.deepEqual({ ...now, ...RELEASED.records }, now);
});

test("the first release's links open whole", async (t) => {
  const page = await visit(t, "icon.svg");
  await assertReleasedWorkOpens(page, (part) => page.goto(SITE + RELEASED.links[part]));
  await page.goto(`${SITE}#darts?v=1&score=101&opened=no&in=double&thrown=S20&skill={"sigma":15}`);
  await advises(page, /^101 left, 2 darts/);
  await page.goto(`${SITE}#darts/chart?v=1&skill={"sigma":15}&prefer=best`);
  await shows(page, ".settings", /very best beds/);
  await page.goto(`${SITE}#counting?v=1&score=501&darts=9&order=all&in=double`);
  await shows(page, ".count", "574 ways");
});

test("a later release's work is left alone, and damaged work shuts nobody out", async (t) => {
  const later = '{"version":2,"value":[]}';
  const storage = { ...stored(PLAYER), "outs.darts.leg": later, "outs.darts.rules": "{damaged" };
  const page = await visit(t, "#darts?v=3&score=32", { storage });
  await shows(page, "main > .problem", /later release/);
  await key(page, "20");
  await advises(page, /^101 left/);
  assert.equal(await page.evaluate(() => localStorage.getItem("outs.darts.leg")), later);
  await page.goto(`${SITE}#darts?v=2&darts.leg={"score":"3`);
  await shows(page, "main > .problem", /cut short/);
  const odd = { id: "", date: "", match: { players: [{}], legs: "many", played: [] } };
  await page.goto(`${SITE}#darts/match?v=2&darts.match=${JSON.stringify(odd)}`);
  await press(page, "Start this view afresh");
  await shows(page, ".left", "501|501");
});
