/** A card player studying a turn, with a phone. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { CATALOG, DECK_CODE, endlessTurn, MARKUP_NAME } from "./support/examples.js";
import { complains, field, holds, press, shows, SITE, unfold, visit } from "./support/site.js";

const zone = (page, name) => page.getByRole("region", { name });
const inZone = (name) => `[aria-label="${name}"] .name`;
const tapCard = (page, from, name) => zone(page, from).locator(".name", { hasText: name }).tap();

async function paste(page, list) {
  await field(page, "Deck code or list").fill(list);
  await press(page, "Use this deck");
}

function chooseCatalog(page, text) {
  const file = { name: "cards.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return field(page, "Catalogue file").setInputFiles(file);
}

test("it opens on a worked example, with plays, plan, outs and curve", async (t) => {
  const page = await visit(t, "#cards");
  await shows(page, ".verdict", /\d% to win this turn \(\d+\/\d+\) First: /);
  await shows(page, ".study h2", "First plays|The plan|Outs|The curve");
  await shows(page, ".plan", /if it draws .*lethal/i);
  await page.locator(".curve svg").waitFor();
});

test("a pasted list is tapped into a position, whose odds follow", async (t) => {
  const page = await visit(t, "#cards");
  await unfold(page, "Paste a deck");
  await paste(
    page,
    "2 Fireball\r\n2x frostbolt\r\nIce Lance\r\nArcane Intellect\r\nBloodmage Thalnos\r\n8 blank",
  );
  await shows(page, inZone("Hand"), "");
  for (const name of ["Arcane Intellect", "Bloodmage Thalnos", "Frostbolt"]) {
    await tapCard(page, "Deck", name);
  }
  await shows(page, ".verdict", /\(1\/22\)/);
  await tapCard(page, "Hand", "Bloodmage Thalnos");
  await tapCard(page, "Hand", "Arcane Intellect");
  await shows(page, inZone("Board"), "Bloodmage Thalnos");
  await shows(page, inZone("Gone"), "Arcane Intellect");
  await field(page, "Enemy health").fill("5");
  await shows(page, ".verdict", /\(0\/1\)/);
  await press(page, "Enemy health: one less");
  await shows(page, ".verdict", /\(1\/1\) First: Frostbolt/);
  await field(page, "Mana").fill("1");
  await shows(page, ".verdict", /\(0\/1\)/);
});

test("built-in cards are found, added, moved and removed", async (t) => {
  const page = await visit(t, "#cards?v=1&health=6");
  await field(page, "Add a card").fill("ireba");
  await press(page, "+ hand: Fireball");
  await shows(page, ".verdict", /100%/);
  await press(page, "More for Fireball");
  await press(page, "To deck");
  await shows(page, ".verdict", /\(0\/1\)/);
  await press(page, "More for Fireball");
  await press(page, "Remove one");
  await shows(page, ".chip", "");
});

test("a catalogue opens deck codes, is remembered, and its names stay text", async (t) => {
  const page = await visit(t, "#cards?v=1&health=3");
  await unfold(page, "Card catalogue");
  await chooseCatalog(page, "not a catalogue");
  await complains(page, "Catalogue file", /JSON/);
  await chooseCatalog(page, CATALOG);
  await page.getByText("Using cards.json").waitFor();
  await unfold(page, "Paste a deck");
  await paste(page, DECK_CODE);
  await tapCard(page, "Deck", MARKUP_NAME);
  await page.reload();
  await shows(page, ".verdict", /^at least 66.7%.*First: <img src=x>$/);
  await shows(page, ".chip.unmodelled", /Riddle of Moths ×2 unmodelled/);
  await shows(page, ".caveats", /Not modelled.*Riddle of Moths/);
  await shows(page, ".plan", /<img src=x>/);
  await page.locator(".curve svg").waitFor();
  assert.equal(await page.locator("img").count(), 0);

  await unfold(page, "Card catalogue");
  await press(page, "Forget it");
  await shows(page, ".zone .problem:not(:empty)", /./);
});

test("errors stand beside their fields", async (t) => {
  const page = await visit(t, "#cards");
  await field(page, "Mana").fill("11");
  await complains(page, "Mana", /10/);
  await unfold(page, "Paste a deck");
  await paste(page, DECK_CODE.slice(0, 12));
  await complains(page, "Deck code or list", /code/);
  await paste(page, DECK_CODE);
  await complains(page, "Deck code or list", /catalogue/);
});

test("Cancel ends a long search with bounds, and keeps the catalogue", async (t) => {
  const { catalog, link } = endlessTurn();
  const page = await visit(t, link);
  await unfold(page, "Card catalogue");
  await chooseCatalog(page, catalog);
  await shows(page, ".cards > .task span", /Searching: .*% to .*%/);
  await field(page, "Add a card").fill("Spark 24");
  await shows(page, ".found .name", "Spark 24");
  await press(page, "Cancel");
  await shows(page, ".verdict", /% to .*%.*stopped early/);
  await field(page, "Enemy health").fill("1");
  await shows(page, ".verdict", /100%.*First: Spark/);
  await holds(page, "Mana", "10");
});

test("a worker that can't see Cancel is replaced, and the catalogue is kept", async (t) => {
  const { catalog, link } = endlessTurn();
  const page = await visit(t, "#counting");
  await page.context().route("**/engine-worker.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `self.XMLHttpRequest = null; ${await response.text()}` });
  });
  await page.goto(SITE + link);
  await unfold(page, "Card catalogue");
  await chooseCatalog(page, catalog);
  await shows(page, ".cards > .task span", /Searching: /);
  await press(page, "Cancel");
  await shows(page, ".verdict", /Cancelled/);
  await field(page, "Enemy health").fill("1");
  await shows(page, ".verdict", /100%.*First: Spark/);
});
