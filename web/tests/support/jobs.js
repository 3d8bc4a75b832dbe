/** Each view's main job, as a newcomer would do it. Every browser that is tested does them all. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ROOT } from "../../tools/files.js";
import {
  advises,
  button,
  drop,
  field,
  follow,
  holds,
  key,
  PLAYER,
  press,
  says,
  shows,
  stored,
  unfold,
  visit,
} from "./site.js";

export function testMainJobs(browser, options = {}) {
  const job = (title, link, storage, steps) =>
    test(`${browser}: ${title}`, async (t) => steps(await visit(t, link, { storage, ...options })));

  job("a new player gives their average, and is advised to the finish", "", {}, async (page) => {
    await field(page, "What is your match average?").fill("58,5");
    await press(page, "Save");
    await shows(page, ".settings", /^Match average 58,5 · double out/);
    await field(page, "Your score").fill("60");
    await shows(page, ".route li", "S20|D20");
    await page.getByRole("img", { name: /60 left, 3 darts in hand.*heat map/ }).waitFor();
    await press(page, "S20 40 left");
    await key(page, "Treble", "T20");
    await advises(page, /60 left.*Last visit: S20, T20 Bust/);
    await press(page, "Undo");
    await advises(page, /40 left, 2 darts in hand/);
    await key(page, "8", "Double", "D16");
    await advises(page, /Game shot!Out in 3 darts/);
    await follow(page, "Chart");
    await shows(page, "tbody tr:first-child :is(th, td)", /^170\|T20 T20 /);
  });

  job(
    "a match is scored, kept, reviewed and learned from",
    "#darts/match",
    stored(PLAYER),
    async (page) => {
      await press(page, "New match");
      await field(page, "Start").fill("101");
      await field(page, "Legs to win").fill("2");
      await field(page, "Their name").fill("Away");
      await field(page, "Their start").fill("81");
      await press(page, "Start a new match");
      await shows(page, ".left", "101|81");
      await key(page, "Treble", "T20", "1", "Miss");
      await advises(page, /^81 left, 3 darts in hand.*to win the leg/);
      await press(page, "By visit total");
      await key(page, "4", "1", "Enter", "4", "0", "Out in 2 darts");
      await advises(page, /Game shot!The leg goes to You/);
      await press(page, "Next leg");
      await shows(page, ".throwing .name", /^Away/);
      await key(page, "2", "6", "Enter", "6", "9", "Enter", "Bust", "3", "2", "Out in 1 dart");
      await follow(page, "See the review");
      await shows(page, ".figures-table tbody tr:nth-child(-n+2) td", "2|0|67.3|22.3");
      await shows(page, ".lessons p", /Leg \d: .* the chance of the leg (rose|fell)/);
      await follow(page, "All matches");
      await shows(page, ".matches a", /^You and Away .*average 67.3 2–0$/);
      await shows(page, ".learned", /match average of \d+, give or take \d+/);
      await press(page, "Follow my matches");
      await follow(page, "Advice");
      await shows(page, ".settings", /from your matches/);
    },
  );

  job("a board is built, and its lethal is played out", "#cards", {}, async (page) => {
    await says(page, /\d% to win this turn/);
    await press(page, "Clear the board");
    for (const [place, typed, name] of [
      ["Add to your hand", "frostb", "Frostbolt"],
      ["Add to your hand", "ice lan", "Ice Lance"],
      ["Add to enemy minions", "chillw", "Chillwind Yeti"],
    ]) {
      await press(page, place);
      await field(page, "Card").fill(typed);
      await press(page, `Add ${name}`);
    }
    await press(page, /^Enemy hero/);
    await field(page, "Health").fill("8");
    await says(page, /^0% /);
    await press(page, "Health: one less", "Done");
    await says(page, /^100% /);
    await press(page, /^Next: .*Frostbolt/);
    await button(page, /^Enemy hero · 4 health · frozen/).waitFor();
    await says(page, /^100% /);
    await press(page, /^Next: .*Ice Lance/);
    await says(page, /^Lethal/);
    await press(page, "Undo", "Undo");
    await button(page, /^Enemy hero · 7 health$/).waitFor();
  });

  job(
    "a dropped log is reviewed, and a turn opens on the board",
    "#cards/log",
    {},
    async (page) => {
      await field(page, "Power.log, or an HSReplay file").waitFor();
      await drop(page, "Power.log.gz", gzipSync(readFileSync(join(ROOT, "examples/Power.log"))));
      await shows(page, ".turns .missed", /missed lethal.*100%/);
      await page.reload();
      await page.locator(".turns .missed").first().click();
      await says(page, /^100% /);
    },
  );

  job("a pasted deck's opening hands are worked out", "#cards/opening", {}, async (page) => {
    await press(page, "Paste a deck");
    await field(page, "Deck code or list").fill(
      "#main\n" + "1001\n".repeat(9) + "1002\n".repeat(31),
    );
    await press(page, "Use this deck");
    await field(page, "Add to the goal").selectOption("1001");
    await holds(page, "Game", "yugioh");
    // 1 - C(31, 5) / C(40, 5).
    await field(page, "By turn").fill("1");
    await says(page, /^74.2% by turn 1 \(54233\/73112\)/);
    await press(page, "Undo", "Undo", "Undo");
    await holds(page, "Cards to hold", "Mana Wyrm and Frostbolt");
    await press(page, "Fireball ×2", "Frostbolt ×2", "Frostbolt ×2");
    await shows(page, ".dealt small", "put back|keep|put back");
    assert.equal(await page.locator(".curve .proven").count(), 5);
  });

  job("a pasted list is tapped into a turn, whose odds follow", "#cards/turn", {}, async (page) => {
    await shows(page, ".findings h2", "First plays|The plan|Outs|The curve");
    await unfold(page, "Paste a deck");
    await field(page, "Deck code or list").fill(
      "2 Fireball\r\n2x frostbolt\r\nIce Lance\r\nArcane Intellect\r\nBloodmage Thalnos\r\n8 blank",
    );
    await press(page, "Use this deck");
    await shows(page, ".size", "0|0|15|0");
    await press(
      page,
      /^Arcane Intellect to hand/,
      /^Bloodmage Thalnos to hand/,
      /^Frostbolt to hand/,
    );
    await press(page, "Enemy health: one more");
    await says(page, /\(1\/22\)/);
  });

  job("ways are counted, and a contest is judged", "#counting", {}, async (page) => {
    await shows(page, ".count", "62 ways");
    await field(page, "Score").fill("170");
    await shows(page, ".routes li", "T20 T20 DB");
    await holds(page, "Output", "1/3\n46/273\n");
  });
}
