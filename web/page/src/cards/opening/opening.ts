import * as v from "valibot";
import type { CardsOpeningRequest, DeckGame } from "#outs";
import { given } from "../../engine/faults.js";
import { Typed, type RecordKind } from "../../state/record.js";

const Opening = v.object({
  list: v.string(),
  game: v.string(),
  find: Typed,
  tags: Typed,
  turns: Typed,
  mulligans: Typed,
  second: v.optional(v.boolean(), false),
  commander: v.optional(v.boolean(), false),
  /** The dealt cards' names, and the mulligans that were taken before them. */
  hand: v.optional(v.array(v.string()), []),
  taken: Typed,
});
export type Opening = v.InferOutput<typeof Opening>;

export const OPENING: RecordKind<Opening> = {
  name: "cards.opening",
  shape: Opening,
  initial: v.parse(Opening, {
    list: "2 Mana Wyrm\n2 Frostbolt\n2 Arcane Intellect\n2 Fireball\n22 blank",
    game: "hearthstone",
    find: "Mana Wyrm and Frostbolt",
    turns: "5",
  }),
};

export function requestOf(opening: Opening): CardsOpeningRequest {
  const { list, game, find, tags, turns, mulligans, second, commander } = opening;
  return {
    ask: "cards.opening",
    list,
    game: game as DeckGame,
    find,
    second,
    commander: commander && game === "magic",
    ...given({ tags, turns, mulligans }),
  };
}
