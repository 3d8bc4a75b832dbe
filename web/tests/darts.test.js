/** A player at the board, with a phone. */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  complains,
  field,
  holds,
  press,
  shows,
  tapBoard,
  unfold,
  until,
  visit,
} from "./support/site.js";

/** A stated scatter spares each test the search for an average's. */
const link = (query, view = "") => `#darts${view}?v=1&skill={"sigma":15}&${query}`;

async function key(page, ...names) {
  for (const name of names) {
    await press(page.locator(".keypad"), name);
  }
}

test("it opens on a worked example, with the route and the heat map", async (t) => {
  const page = await visit(t, "");
  await shows(page, ".route li", /^T\d+\|\w+\|\w+$/);
  await holds(page, "Your score", "121");
  await page.getByRole("img", { name: /121 left, 3 darts in hand.*heat map/ }).waitFor();
});

test("the advice follows each dart, through a bust, with undo, to the finish", async (t) => {
  const page = await visit(t, link("score=121"));
  await field(page, "Your score").fill("60");
  await shows(page, ".route li", "S20|D20");
  await page.getByRole("button", { name: "S20 40 left" }).tap();
  await shows(page, ".route li", "D20");
  await key(page, "Treble", "T20");
  await shows(page, ".visit", /Last visit: S20, T20 Bust, back to 60/);
  await holds(page, "Your score", "60");
  await press(page, "Undo");
  await shows(page, ".advice", /40 left, 2 darts in hand/);
  await key(page, "8");
  await shows(page, ".route li", "D16");
  await key(page, "Double", "D16");
  await shows(page, ".advice", /Game shot!Out in 3 darts/);
  await press(page, "New leg of 501");
  await holds(page, "Your score", "501");
  await shows(page, ".route li", /^T20/);
});

test("a tap on the board is a dart in the bed under it", async (t) => {
  const page = await visit(t, link("score=301"));
  await tapBoard(page, 0, 103);
  await holds(page, "Your score", "241");
  await tapBoard(page, 166, 0);
  await holds(page, "Your score", "229");
  await tapBoard(page, 0, -135);
  await shows(page, ".visit", /T20, D6, S3/);
});

test("the rules change what a dart does", async (t) => {
  const page = await visit(t, link("score=57"));
  await unfold(page, "Rules and taste");
  await field(page, "Finish on").selectOption("master");
  await field(page, "Start on").selectOption("double");
  await page.getByRole("checkbox").check();
  await key(page, "20");
  await shows(page, ".advice", /57 left, 2 darts in hand/);
  await page.getByRole("checkbox").uncheck();
  await press(page, "Undo");
  await key(page, "Treble", "T19");
  await shows(page, ".advice", /Game shot/);
});

test("it can be played from the keyboard", async (t) => {
  const page = await visit(t, link("score=60"));
  await page.getByRole("button", { name: "S20 40 left" }).focus();
  await page.keyboard.press("Enter");
  await shows(page, ".route li", "D20");
  await shows(page, ".likely :focus", /left|out/);
});

test("an average is checked, stored, and not lost to someone else's link", async (t) => {
  const page = await visit(t, link("score=40", "/skill"));
  await field(page, "Three-dart average").fill("500");
  await press(page, "Save");
  await complains(page, "Three-dart average", /not 500/);
  await field(page, "Three-dart average").fill("45,5");
  await field(page, "Doubles hit, %").fill("15");
  await press(page, "Save");
  await page.getByText("Saved.").waitFor();
  await page.goto(page.url().replace(/#.*/, link("score=32")));
  await page.reload();
  await press(page, "Use my skill");
  await shows(page, ".whose", /an average of 45,5 and 15% on doubles/);
  await shows(page, ".route li", "D16");
});

test("practice darts are tapped in, kept, and fitted", async (t) => {
  const page = await visit(t, link("score=40", "/skill"));
  await field(page, "Aiming at").selectOption("DB");
  // Twelve darts 28 mm from the centre have a sigma of 28 / sqrt(2).
  for (let dart = 1; dart <= 12; dart++) {
    await tapBoard(page, 28 * Math.cos((dart * Math.PI) / 6), 28 * Math.sin((dart * Math.PI) / 6));
    await shows(page, ".fit", new RegExp(`^${dart} dart`));
  }
  await page.reload();
  await shows(page, ".fit", /12 darts.*a scatter of (19|20|21) ±/);
  await press(page, "Play with this skill");
  await shows(page, ".whose", /fitted to practice darts/);
  await shows(page, ".route li", "D20");
});

test("an opponent's score turns the duel on", async (t) => {
  const page = await visit(t, link("score=60"));
  await field(page, "Opponent").fill("2000");
  await complains(page, "Opponent", /\d/);
  await field(page, "Opponent").fill("40");
  const chance = async () =>
    /(\d+)% to win the leg/.exec(await page.locator(".advice").textContent())?.[1] ?? "";
  const before = Number(await until(chance, /\d/));
  await key(page, "Miss");
  await shows(page, ".advice", /2 darts in hand.*to win the leg/);
  assert.ok(Number(await chance()) < before);
  await field(page, "Opponent").fill("");
  await shows(page, ".figures", /visits to go/);
});

test("solo advice goes on while a long duel is solved, which can be cancelled", async (t) => {
  const page = await visit(t, link("score=701&against=701"));
  await page.getByRole("progressbar", { name: /duel/ }).waitFor();
  await key(page, "20");
  await shows(page, ".advice", /681 left.*visits to go/);
  await press(page.locator(".duel"), "Cancel");
  await page.getByRole("button", { name: "Solve the duel" }).waitFor();
});

test("the chart prints on one sheet", async (t) => {
  const page = await visit(t, link("score=40"));
  await page.getByRole("link", { name: "My chart" }).tap();
  await shows(page, "tbody tr:first-child :is(th, td)", /^170\|T20 T20 /);
  assert.equal(await page.locator("tbody tr").count(), 169);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1, format);
  }
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator(".sheet svg").isVisible());
});

test("a wrong score is refused beside its field", async (t) => {
  const page = await visit(t, link("score=abc"));
  await complains(page, "Your score", /whole number/);
  await field(page, "Your score").fill("32");
  await shows(page, ".route li", "D16");
  await shows(page, ".problem:not(:empty)", "");
});
