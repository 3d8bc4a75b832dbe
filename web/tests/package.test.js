/** The tarball, installed in an empty folder. */
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { launch } from "../tools/browser.js";
import { BUILD, ROOT, WEB } from "../tools/files.js";
import { serve } from "../tools/server.js";
import { CATALOG, DECK_CODE, endlessSearch } from "./support/examples.js";
import { writtenRequests } from "./support/requests.js";

const folder = mkdtempSync(join(tmpdir(), "outs-package-"));
const installed = join(folder, "node_modules/outs");
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" });
after(() => rmSync(folder, { recursive: true }));

const tarball = readdirSync(join(BUILD, "npm")).find((name) => name.endsWith(".tgz"));
run("npm", "install", "--offline", "--no-audit", "--prefix", folder, join(BUILD, "npm", tarball));
const { ask, createEngine, OutsError } = await import(join(installed, "node.js"));

test("the README's examples print what their comments say", () => {
  const readme = readFileSync(join(installed, "README.md"), "utf8");
  const examples = [...readme.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  assert.equal(examples.length, 2);
  for (const code of examples) {
    writeFileSync(join(folder, "example.mjs"), code);
    const promised = [...code.matchAll(/; \/\/ (.*\n)/g)].map(([, line]) => line);
    assert.equal(run(process.execPath, "example.mjs"), promised.join(""));
  }
});

/** Parts of requests, each with a key that no part has, and the type that must hold its keys. */
const ODD = { "?": 1 };
const odds = (card) => ({ ask: "cards.odds", health: 1, hand: "A", cards: { A: card } });
const play = (keys) => ({ ask: "cards.play", you: {}, enemy: {}, ...keys });
const PARTS = [
  ["outs.Card", odds(ODD)],
  ["outs.Skill", { ask: "darts.scoring", skill: ODD }],
  ["outs.Duellist", { ask: "darts.duel", players: [ODD, ODD] }],
  ["outs.PracticeThrow", { ask: "darts.fit", throws: [ODD] }],
  ["outs.Match", { ask: "darts.match", match: ODD }],
  ["outs.YourSide", play({ you: ODD })],
  ["outs.EnemySide", play({ enemy: ODD })],
  ["outs.BoardCard", play({ you: { board: [ODD] } })],
  ["outs.Move", play({ line: [ODD] })],
];

/** Lines that compile only while the types have just the keys that the engine says it takes. */
function keyChecks(engine) {
  const taken = (request) =>
    JSON.parse(engine.askText(JSON.stringify(request)))
      .error.message.split("one of: ")[1]
      .split(", ");
  const table = (names) => `{${names.map((name) => `"${name}": 1`)}}`;
  const questions = taken({ ask: "?" });
  const parts = [
    ...PARTS,
    ...questions.map((ask) => [`outs.Questions["${ask}"][0]`, { ask, ...ODD }]),
  ];
  return [
    "type Keys<T> = T extends unknown ? keyof T : never;",
    `(${table(questions)}) satisfies Record<keyof outs.Questions, 1>;`,
    `(${table(taken(odds({ do: [ODD] })))}) satisfies Partial<Record<Keys<outs.Effect>, 1>>;`,
    ...parts.map(
      ([type, request]) => `(${table(taken(request))}) satisfies Record<Keys<${type}>, 1>;`,
    ),
  ];
}

test("the declarations have the engine's keys, fit real answers, and refuse wrong requests", async () => {
  const engine = await createEngine();
  const pairs = writtenRequests().map(
    (request, n) => `const request${n} = ${request} as const satisfies Request;
      export const answer${n}: AnswerTo<typeof request${n}> = ${engine.askText(request)};`,
  );
  const program = `import { ask, type AnswerTo, type Request } from "outs";
    import type * as outs from "outs";
    ${[...pairs, ...keyChecks(engine)].join("\n")}
    // @ts-expect-error
    await ask({ ask: "darts.count", score: 5, order: "any" });
    // @ts-expect-error
    await ask({ ask: "darts.count", score: 5, ordre: "all" });
    // @ts-expect-error
    (await ask({ ask: "darts.count", score: 5 })).odds;`;
  writeFileSync(join(folder, "typed.mts"), program);
  const flags = [
    "--strict",
    "--noEmit",
    "--skipDefaultLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2022",
  ];
  const tsc = join(WEB, "node_modules/.bin/tsc");
  const { status, stdout } = spawnSync(tsc, [...flags, "typed.mts"], {
    cwd: folder,
    encoding: "utf8",
  });
  assert.equal(status, 0, stdout);
});

test("it carries the LGPL and says how to relink", () => {
  const notices = readFileSync(join(installed, "NOTICES.txt"), "utf8");
  assert.match(notices, /LESSER GENERAL PUBLIC LICENSE\s+Version 3/);
  assert.match(notices, /LESSER GENERAL PUBLIC LICENSE\s+Version 2\.1/);
  assert.match(notices, /To relink/);
});

test("its version is the engine's", async () => {
  const { version } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  assert.equal((await createEngine()).version, version);
});

test("a refusal is an OutsError, with the answers that stand", async () => {
  await assert.rejects(ask({ ask: "darts.count", score: -1 }), OutsError);
  await assert.rejects(ask({ ask: "darts.count", score: 10n ** 18n + 1n }), { kind: "limit" });
  await assert.rejects(ask({ ask: "judge", problem: "nefu696", input: "5\nx" }), {
    kind: "invalid",
    message: /line 2/,
    path: ["input"],
    output: "6\n",
  });
});

test("a catalogue serves its own engine, and outlives a refused one", async () => {
  const engine = await createEngine();
  const request = { ask: "cards.deck", list: DECK_CODE };
  engine.loadCatalog(CATALOG);
  assert.throws(() => engine.loadCatalog("[{"), { kind: "invalid" });
  assert.ok(engine.ask(request).cards.some((card) => card.name === "Ember Dart"));
  assert.ok((await ask(request)).cards.every((card) => card.name !== "Ember Dart"));
});

test("a log file is read as its text is, gzipped too", async () => {
  const engine = await createEngine();
  const file = readFileSync(join(ROOT, "examples/Power.log"));
  const answer = engine.ask({ ask: "cards.log", log: String(file) });
  assert.deepEqual(engine.readLog(gzipSync(file)), answer);
  assert.equal(
    engine.readLog(Buffer.concat(Array(40).fill(file))).games.length,
    40 * answer.games.length,
  );
  assert.equal(engine.readLog(new Uint8Array()).error.kind, "invalid");
});

test("a search reports progress, and gives bounds when cancelled", async () => {
  const reports = [];
  const answer = (await createEngine()).ask(endlessSearch(), {
    onProgress: (progress) => reports.push(progress),
    shouldCancel: () => reports.length > 1,
  });
  assert.equal(answer.exact, false);
  assert.match(answer.upper, /^\d+\/\d+$/);
  assert.ok(reports[1].states > reports[0].states);
});

test("a callback that throws, or calls back in, stops the work and harms nothing", async () => {
  const engine = await createEngine();
  const count = { ask: "darts.count", score: 5 };
  const onProgress = () => engine.ask(count);
  assert.throws(() => engine.ask(endlessSearch(), { onProgress }), /its own callback/);
  assert.equal(engine.ask(count).count, "6");
});

test("an engine that runs out of memory refuses, and then works with its catalogue", () => {
  const program = `import { createEngine } from "outs";
    const engine = await createEngine();
    engine.loadCatalog(${JSON.stringify(CATALOG)});
    try {
      engine.askText(" ".repeat(40e6));
    } catch (error) {
      console.log(error.kind);
    }
    console.log(engine.ask({ ask: "cards.search", name: "Ember Dart" }).total);`;
  writeFileSync(join(folder, "small.mjs"), program);
  assert.equal(run(process.execPath, "--wasm-max-mem-pages=512", "small.mjs"), "limit\n1\n");
});

test("a browser imports it with no bundler", async (t) => {
  writeFileSync(join(folder, "index.html"), "<!doctype html><title>outs</title>");
  const [server, browser] = await Promise.all([serve(folder, 0), launch()]);
  t.after(() => browser.close().finally(server.stop));
  const page = await browser.newPage();
  await page.goto(server.address);
  const answer = await page.evaluate(async () => {
    const outs = await import("/node_modules/outs/browser.js");
    return outs.ask({ ask: "darts.count", score: 501, darts: 9, order: "all" });
  });
  assert.equal(answer.count, "3944");
});
