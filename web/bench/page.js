/** The page's size, and how long a player waits, timed inside Chromium at phone size. */
import { basename, join } from "node:path";
import { launch, PHONE } from "../tools/browser.js";
import { BUILD, gzippedPageBytes, MOST_BYTES } from "../tools/files.js";
import { serve } from "../tools/server.js";
import { heading, quantile, row } from "./table.js";

/** @typedef {import("playwright-core").Page} Page */

const LOADS = 3;
const LEG = "20 T20 1 20 5 T19 20 20 T1 19 7 T20 20 T5 20 18 T10 20 12 9".split(" ");
const ADVICE = ".advice:not(.stale) .route";
const HEAT_MAP = ".dartboard:not(.stale) .face svg";
const ODDS = ".said:not(.stale) .first";

/** A full board of attackers behind two Taunts, and burn to finish with. */
const SURE_LETHAL = {
  you: {
    class: "mage",
    hand: ["Fireball", "Frostbolt", "Ironbeak Owl", "Abusive Sergeant", "Arcane Intellect"].map(
      (card) => ({ card }),
    ),
    board: ["Chillwind Yeti", "Boulderfist Ogre", "Bloodmage Thalnos", "Raid Leader"].map(
      (card) => ({ card }),
    ),
    deck: { Fireball: 1, "Ice Lance": 2, Polymorph: 2, blank: 15 },
  },
  enemy: {
    health: 20,
    board: [{ card: "Sen'jin Shieldmasta" }, { card: "Ironfur Grizzly" }, { card: "Wisp" }],
  },
};

/**
 * Presses a button, if one is named, and times the first frame in which `selector` has new text
 * that holds `words`. With no button, the time is from the start of loading.
 * @param {Page} page @param {string} selector @param {{ press?: string, words?: string }} how
 */
function timeUntil(page, selector, { press, words = "" } = {}) {
  return page.evaluate(
    async ({ wanted, name, text }) => {
      const buttons = [...document.querySelectorAll("button")];
      const button = buttons.find((each) => (each.ariaLabel ?? each.textContent) === name);
      const start = button ? performance.now() : 0;
      button?.click();
      // The answer before goes stale within this turn of the event loop.
      await new Promise((resolve) => setTimeout(resolve));
      while (!document.querySelector(wanted)?.parentElement?.textContent.includes(text)) {
        await new Promise(requestAnimationFrame);
      }
      return performance.now() - start;
    },
    { wanted: selector, name: press, text: words },
  );
}

/** Each dart's wait for its advice, and for its heat map. @param {Page} page */
async function playLeg(page) {
  /** @type {{ advice: number[], map: number[] }} */
  const waits = { advice: [], map: [] };
  for (const bed of LEG) {
    if (bed.startsWith("T")) {
      await page.getByRole("button", { name: "Treble", exact: true }).tap();
    }
    const [advice, map] = await page.evaluate(timeDart, { bed, selectors: [ADVICE, HEAT_MAP] });
    waits.advice.push(advice ?? NaN);
    waits.map.push(map ?? NaN);
  }
  return waits;
}

/** Runs in the page. @param {{ bed: string, selectors: string[] }} dart */
async function timeDart({ bed, selectors }) {
  const spoken = () => document.querySelector(".advice:not(.stale)")?.textContent;
  const [before, start] = [spoken(), performance.now()];
  [...document.querySelectorAll("button")].find((key) => key.textContent === bed)?.click();
  const times = [];
  for (const selector of selectors) {
    while (spoken() === before || !document.querySelector(selector)) {
      await new Promise(requestAnimationFrame);
    }
    times.push(performance.now() - start);
  }
  return times;
}

/** Runs in the page: notes the longest time between two frames, which a tap would have to wait. */
function watchFrames() {
  let last = performance.now();
  requestAnimationFrame(function frame() {
    performance.measure("frame", { start: last, end: (last = performance.now()) });
    requestAnimationFrame(frame);
  });
}

const [server, browser] = await Promise.all([serve(join(BUILD, "web"), 0), launch()]);
try {
  /** @type {Record<"fresh" | "stored" | "duel" | "board" | "lethal" | "frames", number[]>} */
  const waits = { fresh: [], stored: [], duel: [], board: [], lethal: [], frames: [] };
  /** @type {Awaited<ReturnType<typeof playLeg>>[]} */
  let legs = [];
  const firstScreen = new Set(["index.html"]);
  for (let load = 1; load <= LOADS; load++) {
    const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
    const page = await context.newPage();
    /** @param {string} link */
    const open = async (link) => {
      await page.goto("about:blank");
      await page.goto(`${server.address}index.html${link}`);
    };
    /** @param {import("playwright-core").Request} request */
    const note = (request) =>
      request.url().startsWith("http") &&
      firstScreen.add(basename(new URL(request.url()).pathname));
    context.on("request", note);
    await open("");
    waits.fresh.push(await timeUntil(page, ADVICE));
    await timeUntil(page, HEAT_MAP);
    context.off("request", note);

    await page.getByLabel("What is your match average?").fill("52");
    await page.getByRole("button", { name: "Save" }).tap();
    await page.getByText("Match average 52").waitFor();
    await page.getByLabel("Your score", { exact: true }).fill("501");
    await open("");
    waits.stored.push(await timeUntil(page, ADVICE));
    await timeUntil(page, HEAT_MAP);
    const alone = load === LOADS ? await playLeg(page) : undefined;

    await open("#darts/match");
    await timeUntil(page, ADVICE);
    await page.evaluate(watchFrames);
    waits.duel.push(await timeUntil(page, ADVICE, { words: "to win the leg" }));
    legs = alone ? [alone, await playLeg(page)] : [];
    waits.frames.push(...(await frames(page)));

    await open(
      `#cards/board?v=2&cards.board=${encodeURIComponent(JSON.stringify({ position: SURE_LETHAL, line: [], told: [] }))}`,
    );
    waits.board.push(await timeUntil(page, ODDS, { words: "(1/1)" }));
    await page.evaluate(watchFrames);
    await page.getByRole("button", { name: /^Enemy hero/ }).tap();
    for (let change = 0; change < 5; change++) {
      waits.lethal.push(await timeUntil(page, ODDS, { press: "Health: one less", words: "(1/1)" }));
      await page.waitForTimeout(300);
    }
    waits.frames.push(...(await frames(page)));
    await context.close();
  }

  heading(`The page in Chromium ${browser.version()}`, ["median", "slowest", "target"]);
  /** @param {string} work @param {number[] | undefined} times @param {number | string} target */
  const timeRow = (work, times = [], target = "-") => {
    row(work, [quantile(times, 0.5), quantile(times, 1), target]);
  };
  /** @param {string} files @param {number} bytes @param {number} most */
  const sizeRow = (files, bytes, most) => {
    row(files, [`${(bytes / 1000).toFixed(0)} kB`, "-", `${most / 1000} kB`]);
  };
  timeRow("first advice: first visit", waits.fresh, 2000);
  timeRow("first advice from 501: stored skill", waits.stored, 500);
  timeRow(`advice after each of ${LEG.length} darts`, legs[0]?.advice, 50);
  timeRow("  its heat map too", legs[0]?.map, "-");
  timeRow("a match opened, to its duel from 501", waits.duel, 2000);
  timeRow(`advice after each of ${LEG.length} darts of the match`, legs[1]?.advice, 50);
  timeRow("  its heat map too", legs[1]?.map, "-");
  timeRow("a board opened, to its sure lethal", waits.board, "-");
  timeRow("a sure lethal after a change", waits.lethal, 200);
  timeRow("between frames, while the engines work", waits.frames, "-");
  sizeRow(
    "the darts view's first screen, gzipped",
    await gzippedPageBytes([...firstScreen]),
    MOST_BYTES.first,
  );
  sizeRow("all files, gzipped", await gzippedPageBytes(), MOST_BYTES.all);
} finally {
  await browser.close();
  server.stop();
}

/** @param {Page} page */
function frames(page) {
  return page.evaluate(() => performance.getEntriesByName("frame").map(({ duration }) => duration));
}
