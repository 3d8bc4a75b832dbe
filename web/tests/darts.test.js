/** A player at the board, with a phone. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP } from "../tools/browser.js";
import {
  advises,
  button,
  choose,
  clickBoard,
  complains,
  field,
  follow,
  holds,
  key,
  PLAYER,
  press,
  shows,
  stored,
  tapTwice,
  visit,
} from "./support/site.js";

const storing = (records) => ({ storage: stored({ ...PLAYER, ...records }) });
const from = (t, score, more = {}) =>
  visit(t, "#darts", storing({ "darts.leg": { score }, ...more }));
const playing = (t, match) =>
  visit(t, "#darts/match", storing({ "darts.match": { id: "1", date: "", me: 0, match } }));

async function setRule(page, label, value) {
  await press(page, /Change$/);
  await field(page, label).selectOption(value);
  await press(page, "Done");
}

test("a second tap on the finishing double leaves the game shot, and a new leg can be undone", async (t) => {
  const page = await from(t, "40");
  await tapTwice(page, button(page, "D20 out"));
  await advises(page, /Game shot!Out in 1 dart/);
  await press(page, "New leg", "301");
  await advises(page, /^301 left/);
  await press(page, "Undo");
  await advises(page, /Game shot/);
  await press(page, "Undo");
  await advises(page, /^40 left/);
});

test("a rule that is changed and changed back leaves the leg as it was", async (t) => {
  const page = await from(t, "60");
  await key(page, "Treble", "T20", "20", "5", "1", "2");
  await advises(page, /^32 left, 2 darts/);
  await setRule(page, "Finish on", "master");
  await advises(page, /Game shot/);
  await shows(page, ".settings", /master out/);
  await setRule(page, "Finish on", "");
  await advises(page, /^32 left, 2 darts/);
});

test("a corrected score keeps the darts in hand, and a wrong one is refused at its field", async (t) => {
  const page = await from(t, "121");
  await key(page, "20");
  await holds(page, "Your score", "101");
  await field(page, "Your score").fill("");
  await complains(page, "Your score", "Type a whole number.");
  await field(page, "Your score").fill("104");
  await advises(page, /^104 left, 2 darts in hand/);
  await page.reload();
  await press(page, "Undo");
  await advises(page, /^101 left, 2 darts in hand.*This visit: S20/);
});

test("with double in, nobody on 301 has opened", async (t) => {
  const page = await from(t, "301", { "darts.rules": { in: "double", favourite: "D16" } });
  await key(page, "20");
  await advises(page, /^301 left, 2 darts in hand.D/);
  assert.equal(await button(page, "I have opened").getAttribute("aria-pressed"), "false");
  await key(page, "Double", "D20");
  await advises(page, /^261 left/);
  assert.equal(await button(page, "I have opened").getAttribute("aria-pressed"), "true");
  await press(page, "Undo", "Undo");
  await field(page, "Opponent").fill("301");
  await advises(page, /5[5-9]% to win the leg/);
  await shows(page, ".settings", /favourite D16 unused in a duel/);
});

test("advice goes on while a long duel is solved, which can be cancelled and begun again", async (t) => {
  const page = await visit(
    t,
    "#darts",
    storing({ "darts.leg": { score: "1001", against: "1001" } }),
  );
  await page.getByRole("progressbar", { name: /duel/ }).waitFor();
  await key(page, "20");
  await advises(page, /981 left.*visits to go, alone/);
  await press(page, "Cancel", "Try again");
  await field(page, "Opponent").fill("9000");
  await complains(page, "Opponent", /limit/);
});

test("a finger's first tap on the board makes a treble 44 px wide, and its second counts", async (t) => {
  const page = await from(t, "301");
  await clickBoard(page, 3, 101, "tap");
  const pixelsInMm = await page.locator("#board").evaluate((board) => board.getScreenCTM().a);
  assert.ok(8 * pixelsInMm >= 44, `${8 * pixelsInMm} px`);
  await clickBoard(page, 0, 0, "tap");
  await holds(page, "Your score", "241");
  await clickBoard(page, 166, 0);
  await shows(page, ".visit", /T20, D6/);
});

test("a leg can be played from the keyboard", async (t) => {
  const page = await from(t, "60");
  await button(page, "S20 40 left").focus();
  await page.keyboard.press("Enter");
  await advises(page, /^40 left/);
  await shows(page, ".results :focus", /left|out/);
  await button(page, "New leg").press("Enter");
  await page.keyboard.press("Escape");
  await shows(page, ":focus", "New leg");
});

test("practice darts are fitted, with the count and Undo in sight of the board", async (t) => {
  const page = await visit(t, "#darts/skill");
  await field(page, "Aiming at").selectOption("DB");
  // Twelve darts 28 mm from the centre have a sigma of 28 / sqrt(2).
  for (let dart = 1; dart <= 12; dart++) {
    await clickBoard(
      page,
      28 * Math.cos((dart * Math.PI) / 6),
      28 * Math.sin((dart * Math.PI) / 6),
    );
  }
  await shows(page, ".fit", /^12 darts.*a scatter of (19|20|21) ±/);
  const { y, height } = await page.locator(".tally").boundingBox();
  assert.ok(y >= 0 && y + height < page.viewportSize().height);
  await press(page, "Play with this skill");
  await shows(page, ".settings", /^Skill from practice darts/);
});

test("the scorer refuses what can't be thrown, corrects a visit, and counts sets", async (t) => {
  const page = await playing(t, {
    players: [{ name: "Home" }],
    start: 201,
    legs: 1,
    sets: 2,
    played: [],
  });
  await press(page, "By visit total");
  await key(page, "1", "7", "9", "Enter");
  await advises(page, /^Three darts can't score 179. Nothing was entered/);
  await key(page, "6", "0", "Enter", "1", "0", "0", "Enter");
  await press(page, /^Home: 60/);
  await field(page, "The darts, or their total").fill("T20 1 miss");
  await press(page, "Correct it");
  await shows(page, ".left", "40");
  await tapTwice(page, button(page, "D20 out"));
  await shows(page, ".side small", /^1 set/);
  await press(page, "Undo");
  await advises(page, /^40 left, 3 darts/);
});

test("rules that the darts so far don't fit are refused, and a new match can be undone", async (t) => {
  const played = [{ visits: [["T20"], ["S20"]] }];
  const page = await playing(t, { players: [{}, {}], start: 60, played });
  await shows(page, ".left", "60|40");
  await press(page, "New match");
  await field(page, "Finish on").selectOption("master");
  await press(page, "Change this match");
  await shows(page, ".sheet-foot .problem", /don't fit/);
  await field(page, "Sets to win").fill("2");
  await press(page, "Start a new match");
  await complains(page, "Sets to win", /the legs that win a set/);
  await field(page, "Sets to win").fill("");
  await press(page, "Start a new match");
  await shows(page, ".left", "60|60");
  await press(page, "Undo");
  await shows(page, ".left", "60|40");
});

test("an app's export is imported once, and a deleted match comes back with Undo", async (t) => {
  const page = await visit(t, "#darts/history", storing({}));
  const csv =
    "leg;player;total\r\n1;Home;180\r\n1;Away;60\r\n1;Home;180\r\n1;Away;45\r\n1;Home;141\r\n";
  const file = "An Autodarts, n01 or CSV export";
  await choose(page, file, "notes.txt", "hello");
  await complains(page, file, /not a match/);
  for (const outcome of [/Imported 1 match/, /already/]) {
    await choose(page, file, "league.csv", csv);
    await press(page, "Away 1 match");
    await shows(page, "#notices", outcome);
  }
  await shows(page, ".matches a", /^Home and Away average 52.5 1–0$/);
  await page.locator(".matches a").click();
  await press(page, "Delete it");
  await shows(page, ".matches a", "");
  await press(page, "Undo that");
  await shows(page, ".matches .name", "Home and Away");
});

test("the chart prints at full size on one sheet, and says whose it is", async (t) => {
  const page = await visit(t, "#darts", {
    ...storing({ "darts.rules": { favourite: "D16" } }),
    screen: DESKTOP,
  });
  await follow(page, "Chart");
  await shows(page, ".paper p", "Match average 58 · double out · favourite D16");
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1, format);
  }
  await page.emulateMedia({ media: "print" });
  // In CSS pixels: A4 with the page's margins, and Letter with none.
  for (const [width, height] of [
    [733, 1062],
    [816, 1056],
  ]) {
    await page.setViewportSize({ width, height });
    const scale = await page.locator(".paper svg").evaluate((sheet) => sheet.getScreenCTM().a);
    assert.ok(scale >= 1, `the sheet is at ${scale} of its size`);
    assert.ok((await page.locator("main").boundingBox()).height <= height);
  }
});
