/** The requests that WebAssembly and native code must answer alike. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, WEB } from "../../tools/files.js";

const isAnObject = (text) => {
  try {
    return "ask" in JSON.parse(text);
  } catch {
    return false;
  }
};

/** Valid, and between them they ask every question. */
export function writtenRequests() {
  const log = readFileSync(join(ROOT, "examples/Power.log"), "utf8");
  return [
    ...readFileSync(join(WEB, "tests/requests.jsonl"), "utf8").trim().split("\n"),
    JSON.stringify({ ask: "cards.log", log, moves: true }),
    JSON.stringify({ ask: "cards.review", log, max_states: 10_000 }),
  ];
}

/** Every whole request in a string of the C tests, where ' stands for " and ` for '. */
export function nativeTestRequests() {
  const tests = join(ROOT, "tests");
  const sources = readdirSync(tests, { recursive: true }).filter((name) =>
    name.endsWith("_test.c"),
  );
  const requests = sources.sort().flatMap((name) => {
    const joined = readFileSync(join(tests, name), "utf8").replace(/"\s*\n\s*"/g, "");
    return [...joined.matchAll(/"(\{'(?:[^"\\\n]|\\.)*\})"/g)].map(([, literal]) =>
      literal
        .replace(/\\([\\"])/g, "$1")
        .replaceAll("'", '"')
        .replaceAll("`", "'"),
    );
  });
  // What these keys decide depends on the machine.
  const repeatable = (text) => !/"(max_seconds|max_megabytes|threads)"/.test(text);
  return [...new Set(requests)].filter(isAnObject).filter(repeatable);
}

/** Seeded turns of cards that mix the effects, with decks whose odds overflow 32 and 64 bits. */
export function randomPositions(count) {
  let seed = 20240229;
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  const effects = [
    () => ({ damage: 1 + below(5) }),
    () => ({ damage: 1 + below(3) }),
    () => ({ draw: 1 + below(2) }),
    () => ({ draw: 1, tag: "minion" }),
    () => ({ missiles: 2 + below(2) }),
    () => ({ look: 2 }),
    () => ({ discard: 1 }),
    () => ({ mana: 1 }),
    () => ({ add: "spell_damage" }),
    () => ({ discount: 1, tag: "spell", once: below(2) === 0 }),
    () => ({ on: "spell", do: [{ draw: 1 }] }),
    () => ({ choose: [[{ damage: 2 }], [{ draw: 1 }]] }),
  ];
  const names = ["A", "B", "C", "D", "E"];
  const each = (make) => Object.fromEntries(names.map((name) => [name, make()]));
  const card = () => ({
    cost: 1 + below(3),
    type: below(3) === 0 ? "minion" : "spell",
    do: [effects[below(effects.length)](), effects[below(3)]()],
  });
  return Array.from({ length: count }, () =>
    JSON.stringify({
      ask: "cards.odds",
      health: 5 + below(10),
      mana: 4 + below(4),
      draw: below(3),
      enemy_minions: [2],
      cards: each(card),
      hand: each(() => below(2)),
      deck: { ...each(() => below(4)), blank: below(2) * 180 },
      plan: true,
      outs: true,
    }),
  );
}
