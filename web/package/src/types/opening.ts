import type { Card } from "./card.js";
import type { Counts, DeckGame, Names } from "./cards.js";
import type { Answered, Asked, Fraction, Whole } from "./common.js";

export interface CardsOpeningRequest extends Asked<"cards.opening", "text" | "svg"> {
  /** The deck, as a code or a list, or else as `deck`. */
  list?: string;
  list_format?: string;
  deck?: Counts;
  cards?: Record<string, Card>;
  tags?: Record<string, readonly string[]> | string;
  /** Hands that meet the goal. A count may be a range. As text: "2-4 land, Opt". */
  find: readonly Record<string, Whole | readonly [least: Whole, most: Whole]>[] | string;
  /** Needed where the list does not show it. */
  game?: DeckGame;
  second?: boolean;
  commander?: boolean;
  turns?: Whole;
  /** The most that may be taken. */
  mulligans?: Whole;
  /** The cards that were dealt, to learn what to keep, and the mulligans taken before them. */
  hand?: Counts | Names;
  taken?: Whole;
  /** A card, to learn the odds with more and fewer copies of it. */
  copies?: string;
}

export interface OpeningChoice {
  /** Null for a mulligan in Magic. */
  keep: Record<string, number> | null;
  put_back: Record<string, number>;
  odds: Fraction;
  probability: number;
}

export interface CardsOpeningAnswer extends Answered {
  /** For the last turn. */
  odds: Fraction;
  probability: number;
  by_turn: Fraction[];
  /** Without `hand`: which hands to keep, in words. */
  advice?: string;
  /** With `hand`: the best choice's cards, and every choice, best first. */
  keep?: OpeningChoice["keep"];
  choices?: OpeningChoice[];
  copies?: { name: string; count: number };
  by_copies?: Record<string, Fraction>;
  find: Record<string, number | [number, number]>[];
  /** The cards that each word of the goal stands for. */
  counted: Record<string, Record<string, number>>;
  game: DeckGame;
  second: boolean;
  commander: boolean;
  mulligans: number;
  taken: number;
  /** The size of the opening hand. */
  dealt: number;
  deck_size: number;
  warnings: string[];
}
