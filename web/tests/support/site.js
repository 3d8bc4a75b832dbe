/** The built page on a plain static host, and visitors with phones. */
import assert from "node:assert/strict";
import { after } from "node:test";
import { launch, PHONE } from "../../tools/browser.js";
import { BUILD } from "../../tools/files.js";
import { serve } from "../../tools/server.js";

const PATIENCE_MS = 30_000;

// Served from a folder below the root, as most static hosts would.
const server = await serve(BUILD, 0);
export const SITE = `${server.address}web/`;

let browser;
after(() =>
  Promise.resolve(browser)
    .then((started) => started?.close())
    .finally(server.stop),
);

/** For a file whose visitors have another browser than Chromium. */
export function useBrowser(starting) {
  browser = starting;
}

/** Records as the page stores them. */
export function stored(values) {
  const texts = Object.entries(values).map(([name, value]) => [
    `outs.${name}`,
    JSON.stringify({ version: 1, value }),
  ]);
  return Object.fromEntries(texts);
}

/** A stated scatter spares a test the search for an average's. */
export const PLAYER = {
  "darts.player": { source: "typed", match_average: "58", skill: { sigma: 15 } },
};

/**
 * A new visitor, whose localStorage starts as `storage`. The test fails if the page throws, breaks
 * its policy or calls another host.
 */
export async function visit(
  t,
  link,
  { site = SITE, storage = {}, screen = PHONE, ...options } = {},
) {
  const context = await (
    await (browser ??= launch())
  ).newContext({ ...screen, serviceWorkers: "block", ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => {
    if (/Content.Security.Policy/.test(message.text())) {
      faults.push(message.text());
    }
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(site).origin) {
      faults.push(request.url());
    }
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  if (Object.keys(storage).length > 0) {
    await page.goto(`${site}icon.svg`);
    await page.evaluate((texts) => void Object.assign(localStorage, texts), storage);
  }
  await page.goto(site + link);
  return page;
}

export function button(scope, name) {
  return scope.getByRole("button", { name, exact: true });
}

export async function press(scope, ...names) {
  for (const name of names) {
    await button(scope, name).click();
  }
}

export function key(page, ...names) {
  return press(page.locator(".keypad"), ...names);
}

export function follow(page, name) {
  return page.getByRole("link", { name, exact: true }).click();
}

export function field(page, label) {
  return page.getByLabel(label, { exact: true });
}

export function unfold(page, title) {
  return page.locator("summary", { hasText: title }).click();
}

export function choose(page, label, name, contents) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
  return field(page, label).setInputFiles(file);
}

/** Drops a file on the page, as from a desktop. */
export function drop(page, name, contents) {
  return page.evaluate(
    ([fileName, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
      const event = new Event("drop", { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.assign(event, { dataTransfer }));
    },
    [name, [...Buffer.from(contents)]],
  );
}

/** Waits until what `read` gives matches, and else fails with what it last gave. */
export async function until(read, pattern) {
  const matches = (text) => (pattern instanceof RegExp ? pattern.test(text) : text === pattern);
  const deadline = performance.now() + PATIENCE_MS;
  let text = await read();
  while (!matches(text) && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 30));
    text = await read();
  }
  assert.ok(matches(text), `expected ${pattern}, found ${JSON.stringify(text)}`);
  return text;
}

export function shows(page, selector, pattern) {
  return until(async () => (await page.locator(selector).allTextContents()).join("|"), pattern);
}

/** The advice, and the odds, once they are no longer stale. */
export const advises = (page, pattern) => shows(page, ".advice:not(.stale)", pattern);
export const says = (page, pattern) => shows(page, ".said:not(.stale)", pattern);

export function holds(page, label, pattern) {
  return until(() => field(page, label).inputValue(), pattern);
}

/** The message that a screen reader gives as this field's. It must name no key and no flag. */
export async function complains(page, label, pattern) {
  const control = field(page, label);
  const words = await shows(page, `#${await control.getAttribute("aria-describedby")}`, pattern);
  assert.equal(await control.getAttribute("aria-invalid"), "true");
  assert.doesNotMatch(words, /--|`|""|[a-z][_:][a-z]|\[\d/);
}

/** Two taps in one spot, with no care for what lies there after the first. */
export async function tapTwice(page, target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  for (const pause of [150, 0]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(pause);
  }
}

/** Clicks the board at a point in mm, y up. Its box spans 200 mm to each side of the bull. */
export async function clickBoard(page, x, y, how = "click") {
  const board = page.locator(".face");
  await board.locator("svg").waitFor();
  const { width } = await board.boundingBox();
  await board[how]({ position: { x: width * (0.5 + x / 400), y: width * (0.5 - y / 400) } });
}
