/** A turn of any card game, as cards.odds counts it: damage, draws and mana, with no minions. */
import * as v from "valibot";
import type { Card, CardsDeckAnswer, CardsOddsRequest } from "#outs";
import { given } from "../../engine/faults.js";
import { fromPosition1, Typed, type LinkKeys, type RecordKind } from "../../state/record.js";
import { listed } from "../../ui/format.js";
import { SEARCH_MEGABYTES } from "../study.js";

export const ZONES = ["hand", "board", "deck", "gone"] as const;
export type Zone = (typeof ZONES)[number];

const Count = v.optional(v.number(), 0);

/** A card, and how many copies of it are in each zone. */
const CardRow = v.object({
  key: v.string(),
  /** The card is the user's own, or another game's. With no text, it can't be played. */
  own: v.optional(v.object({ cost: Typed, text: Typed, tags: v.optional(v.array(v.string())) })),
  hand: Count,
  board: Count,
  deck: Count,
  gone: Count,
});
export type CardRow = v.InferOutput<typeof CardRow>;

/** The engine takes these as they were typed. */
export const TYPED_KEYS = [
  "mana",
  "health",
  "find",
  "draw",
  "attack",
  "own_health",
  "powers",
  "enemy_minions",
  "counters",
  "game",
] as const;

const Turn = v.object({
  ...v.entriesFromList(TYPED_KEYS, Typed),
  taunt: Typed,
  cards: v.optional(v.array(CardRow), []),
});
export type Turn = v.InferOutput<typeof Turn>;

/** Without `from` a copy is added, and without `to` one is removed. A row keeps its place. */
export function moved(turn: Turn, key: string, from?: Zone, to?: Zone, copies = 1): Turn {
  const isNew = !turn.cards.some((row) => row.key === key);
  const rows = isNew ? [...turn.cards, v.parse(CardRow, { key })] : turn.cards;
  const shifted = (row: CardRow): CardRow => ({
    ...row,
    ...(from && { [from]: Math.max(0, row[from] - copies) }),
    ...(to && { [to]: row[to] + copies }),
  });
  return { ...turn, cards: rows.map((row) => (row.key === key ? shifted(row) : row)) };
}

/** Where a tap on each zone looks for a copy to bring there. */
const SOURCES: Record<Zone, Zone[]> = {
  hand: ["deck", "gone", "board"],
  board: ["hand", "deck", "gone"],
  deck: ["hand", "gone", "board"],
  gone: ["deck", "hand", "board"],
};

export function sourceFor(row: CardRow | undefined, to: Zone): Zone | undefined {
  return row && SOURCES[to].find((zone) => row[zone] > 0);
}

/** A version 1 link holds each zone as lines of "COUNT KEY". */
function fromKeys1(keys: LinkKeys): Turn {
  let turn = v.parse(Turn, keys);
  for (const zone of ZONES) {
    for (const line of keys[zone]?.split("\n").filter(Boolean) ?? []) {
      const [, count = "1", key = line] = /^(\d{1,7}) (.+)$/.exec(line) ?? [];
      turn = moved(turn, key, undefined, zone, Number(count));
    }
  }
  return turn;
}

export const EMPTY_TURN = v.parse(Turn, { game: "hearthstone", mana: "10", health: "10" });

export const TURN: RecordKind<Turn> = {
  name: "cards.turn",
  shape: Turn,
  /** A mage a few points short, with more than one way to dig for the burn in the deck. */
  initial: fromKeys1({
    game: "hearthstone",
    mana: "10",
    health: "10",
    hand: "1 Arcane Intellect\n1 Bloodmage Thalnos\n1 Frostbolt",
    deck: "2 Fireball\n1 Frostbolt\n2 Ice Lance\n5 blank",
  }),
  ...fromPosition1("cards", fromKeys1),
};

/** Nothing of the old turn is left to bear on the new one, but its mana and its goal's health. */
export function withDeck(turn: Turn, deck: CardsDeckAnswer): Turn {
  const isHearthstone =
    deck.game === undefined ? deck.cards.some(({ known }) => known) : deck.game === "hearthstone";
  const cards = deck.cards.map(({ key, name, count, known, tags }) => {
    const isOwn = !isHearthstone || (deck.form === "text" && !known);
    return isOwn ? { key: name, own: { tags }, deck: count } : { key, deck: count };
  });
  const { mana, health } = turn;
  const settings = isHearthstone ? { game: "hearthstone", health, powers: deck.power } : {};
  return v.parse(Turn, { ...settings, mana, cards });
}

export function pile(turn: Turn, zone: Zone): Record<string, number> {
  return Object.fromEntries(
    turn.cards.filter((row) => row[zone] > 0).map((row) => [row.key, row[zone]]),
  );
}

export function requestOf(turn: Turn): CardsOddsRequest {
  const own = turn.cards.flatMap(({ key, own: card, hand, board, deck }): [string, Card][] => {
    if (!card || hand + board + deck === 0) {
      return [];
    }
    const { cost, text, tags } = card;
    return [
      [key, text.trim() ? { cost: cost.trim() || 0, text, tags } : { playable: false, tags }],
    ];
  });
  const typed = Object.fromEntries(TYPED_KEYS.map((key) => [key, turn[key]]));
  return {
    ask: "cards.odds",
    ...given(typed),
    taunt: turn.taunt !== "",
    cards: Object.fromEntries(own),
    hand: pile(turn, "hand"),
    deck: pile(turn, "deck"),
    board: Object.entries(pile(turn, "board"))
      .map(([key, count]) => `${count} ${key}`)
      .join("\n"),
    max_megabytes: SEARCH_MEGABYTES,
  };
}

/** The settings that are folded away, where they are in force. */
export function extrasWords(turn: Turn): string {
  return listed(
    turn.powers && `with ${turn.powers}`,
    turn.attack && `${turn.attack} attack ready`,
    turn.own_health && `your health ${turn.own_health}`,
    turn.taunt && "Taunt",
    turn.enemy_minions && `enemy minions ${turn.enemy_minions}`,
    turn.counters,
  );
}
