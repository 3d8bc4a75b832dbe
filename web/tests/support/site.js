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
export const browser = await launch();
after(() => browser.close().finally(server.stop));

/** A new visitor. The test fails if the page throws, breaks its policy or calls another host. */
export async function visit(t, link, { site = SITE, ...options } = {}) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block", ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE_MS);
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) {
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
  await page.goto(site + link);
  return page;
}

export function press(scope, name) {
  return scope.getByRole("button", { name, exact: true }).tap();
}

export function field(page, label) {
  return page.getByLabel(label, { exact: true });
}

export function unfold(page, title) {
  return page.locator("summary", { hasText: title }).tap();
}

/** Waits until what `read` gives matches, and else fails with what it last gave. */
export async function until(read, pattern) {
  const matches = (text) => (pattern instanceof RegExp ? pattern.test(text) : text === pattern);
  const deadline = performance.now() + PATIENCE_MS;
  let text = await read();
  while (!matches(text) && performance.now() < deadline) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    text = await read();
  }
  assert.ok(matches(text), `expected ${pattern}, found ${JSON.stringify(text)}`);
  return text;
}

export function shows(page, selector, pattern) {
  return until(async () => (await page.locator(selector).allTextContents()).join("|"), pattern);
}

export function holds(page, label, pattern) {
  return until(() => field(page, label).inputValue(), pattern);
}

/** The message that a screen reader gives as this field's. */
export async function complains(page, label, pattern) {
  const control = field(page, label);
  await shows(page, `#${await control.getAttribute("aria-describedby")}`, pattern);
  assert.equal(await control.getAttribute("aria-invalid"), "true");
}

/** Taps the board at a point in mm, y up. Its box spans 200 mm to each side of the bull. */
export async function tapBoard(page, x, y) {
  const board = page.locator(".board");
  await board.locator("svg").waitFor();
  const { width } = await board.boundingBox();
  await board.tap({ position: { x: width * (0.5 + x / 400), y: width * (0.5 - y / 400) } });
}
