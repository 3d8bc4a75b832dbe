/** Counting, and what all parts share: links, storage, offline use, size and accessibility. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP } from "../tools/browser.js";
import { BUILD, gzippedPageBytes, WEB } from "../tools/files.js";
import { serve } from "../tools/server.js";
import { complains, field, holds, press, shows, SITE, visit } from "./support/site.js";

const SKILL = 'skill={"sigma":15}';

test("the ways from a score are counted and listed", async (t) => {
  const page = await visit(t, "#counting");
  await shows(page, ".count", "62 ways");
  await press(page, "Show all 62");
  assert.equal(await page.locator(".routes li").count(), 62);
  await field(page, "Score").fill("170");
  await shows(page, ".routes li", "T20 T20 DB");
  await field(page, "Most darts").fill("");
  await field(page, "Two ways are the same when").selectOption("");
  await field(page, "Score").fill("1000000000000000000");
  await shows(page, ".count", /941 digits/);
  await field(page, "Score").fill("-3");
  await complains(page, "Score", /-3/);
});

test("each contest's input gives its output", async (t) => {
  const page = await visit(t, "#counting");
  await holds(page, "Output", "1/3\n46/273\n");
  await field(page, "Problem").selectOption("nefu696");
  await holds(page, "Output", /^6\n4\n1\n/);
  await field(page, "Input").fill("4\n5\nsix\n");
  await complains(page, "Input", /Line 3/);
  await holds(page, "Output", "4\n6\n");
});

test("a link opens the same position on another phone", async (t) => {
  const mine = await visit(t, `#darts?v=1&score=100&${SKILL}`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(mine.locator(".keypad"), "20");
  const advice = await shows(mine, ".advice", /80 left/);
  await press(mine, "Share this position");
  await shows(mine, "#notice", /copied/);
  const address = await mine.evaluate(() => navigator.clipboard.readText());
  await shows(await visit(t, address.replace(SITE, "")), ".advice", advice);

  await mine.getByRole("link", { name: "Cards" }).tap();
  await press(mine, "Enemy health: one less");
  await mine.locator(".verdict:not(.stale) .odds").waitFor();
  const verdict = await shows(mine, ".verdict", /%/);
  await shows(await visit(t, mine.url().replace(SITE, "")), ".verdict", verdict);
});

// Users hold links and records like these. Add to them, and never change them.
test("links of version 1 open", async (t) => {
  const page = await visit(
    t,
    "#darts?v=1&score=101&thrown=S20,T7&against=40&average=60&out=master",
  );
  await shows(page, ".advice", /60 left, 1 dart in hand.*to win the leg/);
  await page.goto(
    `${SITE}#cards?v=1&mana=10&health=11&game=hearthstone` +
      "&hand=1+Arcane+Intellect%0A1+Bloodmage+Thalnos%0A1+Frostbolt" +
      "&deck=2+Fireball%0A1+Frostbolt%0A1+Ice+Lance%0A8+blank",
  );
  await shows(page, ".verdict", /\(1\/22\)/);
  await page.goto(
    `${SITE}#counting?v=1&score=501&darts=9&order=all&in=double&problem=nefu696&input=4`,
  );
  await shows(page, ".count", "574 ways");
  await holds(page, "Output", "4\n");
});

function stored(records) {
  const localStorage = Object.entries(records).map(([name, value]) => ({ name, value }));
  return {
    storageState: { cookies: [], origins: [{ origin: new URL(SITE).origin, localStorage }] },
  };
}

test("records of version 1 open", async (t) => {
  const page = await visit(
    t,
    "",
    stored({
      "outs.player":
        '{"version":1,"value":{"values":{"average":"70","doubles":"","skill":""},"skill":{"sigma":16}}}',
      "outs.position.darts": '{"version":1,"value":{"score":"50","thrown":"S18"}}',
      "outs.practice":
        '{"version":1,"value":[{"target":"DB","at":[3,4]},{"target":"DB","hit":"SB"}]}',
    }),
  );
  await shows(page, ".whose", /average of 70/);
  await shows(page, ".route li", "D16");
  await page.getByRole("link", { name: "My skill" }).tap();
  await shows(page, ".fit", /^2 darts/);
});

test("a later release's link is named as such, and its records are left alone", async (t) => {
  const later = '{"version":2,"value":[]}';
  const records = { "outs.position.darts": later, "outs.player": "{damaged" };
  const page = await visit(t, "#darts?v=2&score=32", stored(records));
  await shows(page, "#notice", /later release/);
  await shows(page, ".advice", /121 left/);
  assert.equal(await page.evaluate(() => localStorage.getItem("outs.position.darts")), later);
});

test("after one visit it can be installed, and every part works with the host gone", async (t) => {
  const host = await serve(join(BUILD, "web"), 0);
  t.after(host.stop);
  const page = await visit(t, "#counting", { site: host.address, serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  const obstacles = installabilityErrors.map(({ errorId }) => errorId);
  assert.deepEqual(
    obstacles.filter((obstacle) => obstacle !== "in-incognito"),
    [],
  );
  host.stop();

  const later = await page.context().newPage();
  await later.goto(`${host.address}index.html#darts?v=1&score=32&${SKILL}`);
  await shows(later, ".route li", "D16");
  await later.getByRole("link", { name: "Cards" }).tap();
  await shows(later, ".verdict", /%/);
  await later.getByRole("link", { name: "Counting" }).tap();
  await later.reload();
  await shows(later, ".count", "62 ways");
});

test("the page and the engine come to less than 400 kB, gzipped", async () => {
  const bytes = await gzippedPageBytes();
  assert.ok(bytes < 400_000, `${bytes} bytes`);
});

const AXE = readFileSync(join(WEB, "node_modules/axe-core/axe.min.js"), "utf8");
const VIEWS = [
  [`#darts?v=1&score=60&thrown=S20,T20&${SKILL}`, ".board-view:not(.stale) svg"],
  ["#darts/skill", ".board svg"],
  [`#darts/chart?v=1&${SKILL}`, "tbody tr"],
  ["#cards", ".curve svg"],
  ["#counting", ".routes"],
];

for (const [look, options] of Object.entries({
  "on a phone, light": {},
  "on a desktop, dark": { ...DESKTOP, isMobile: false, colorScheme: "dark" },
})) {
  test(`every view fits its screen and passes axe-core ${look}`, async (t) => {
    const page = await visit(t, VIEWS[0][0], options);
    await page.evaluate(AXE);
    for (const [link, ready] of VIEWS) {
      await page.goto(SITE + link);
      await page.locator(ready).first().waitFor();
      const faults = await page.evaluate(async () => {
        document.querySelectorAll("details").forEach((fold) => (fold.open = true));
        // The chart's later rows are like its first, and axe-core is slow on a thousand cells.
        const { violations } = await window.axe.run({
          exclude: ["tr:nth-child(n+5)", ".sheet svg *"],
        });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
      });
      assert.deepEqual(faults, [], link);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert.ok(width <= page.viewportSize().width, `${link} is ${width} px wide`);
    }
  });
}
