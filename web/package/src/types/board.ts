/** Hearthstone's board. Places in hand and on a board count from 1. */
import type { Budgets, Counts, Odds, Studies } from "./cards.js";
import type { Answered, Asked, Fraction, Json, Whole } from "./common.js";

/** A name, "Name (SET)", a dbfId or the game's own id. */
export type CardKey = string | number;

/**
 * A card in any place, with what the game shows of it now, auras included. On a board with no
 * `card`, it is a minion with no text.
 */
export interface BoardCard {
  card?: CardKey;
  /** Answers give these two, for people to read. A request may keep them. */
  name?: string;
  label?: string;
  type?: string;
  cost?: Whole;
  attack?: Whole;
  health?: Whole;
  max_health?: Whole;
  durability?: Whole;
  keywords?: readonly string[];
  spell_damage?: Whole;
  silenced?: boolean;
  /** It arrived this turn. */
  asleep?: boolean;
  /** So far this turn. */
  attacks?: Whole;
  uses?: Whole;
  /** Its place in the order of play. */
  order?: Whole;
  /** Copies of it, side by side. */
  count?: Whole;
  /** Cards, for what the numbers don't show. */
  enchantments?: Cards;
  /** The rest is what cards remember in the course of a turn, so that an outcome loses nothing. */
  spent?: Json;
  borrowed?: boolean;
  created?: boolean;
  this_turn?: boolean;
  last_turn?: boolean;
  gifted?: boolean;
  without?: readonly string[];
  spare_discount?: Whole;
  holds?: Cards;
  kindred?: boolean;
  until_end?: Json;
  base?: Json;
  memory?: Json;
  progress?: Whole;
  dormant_turns?: Whole;
  options_used?: Json;
}

/** From the left. As text: "Chillwind Yeti 4/2, Wisp asleep". */
export type Cards = readonly (CardKey | BoardCard)[] | string;

interface Side {
  health?: Whole;
  max_health?: Whole;
  armor?: Whole;
  board?: Cards;
  weapon?: CardKey | BoardCard | null;
  hero?: CardKey | BoardCard;
  power?: CardKey | BoardCard | null;
  class?: string;
  /** For the enemy, a number of unknown ones will do. */
  secrets?: Cards | number;
  fatigue?: Whole;
  /** The hero's Attack beyond the weapon's. */
  attack?: Whole;
  attacks?: Whole;
  keywords?: readonly string[];
  enchantments?: Cards;
  counters?: Record<string, number> | string;
  graveyard?: Cards;
  until_end?: Json;
  holds?: Cards;
}

export interface YourSide extends Side {
  mana?: Whole;
  crystals?: Whole;
  overload?: Whole;
  max_mana?: Whole;
  hand?: Cards;
  /** What is left to draw, or in its place the whole deck as `list`. */
  deck?: Counts;
  list?: string;
  gone?: Counts;
  top?: Cards;
  bottom?: Cards;
  /** Cards played so far this turn. */
  played?: Whole;
  history?: Cards;
  discarded?: Cards;
  shuffled?: Cards | Counts;
  started_with?: Cards | Counts;
}

export interface EnemySide extends Side {
  deck_size?: Whole;
  hand_size?: Whole;
}

export interface BoardPosition {
  you: YourSide;
  enemy: EnemySide;
  /** Where random cards come from. */
  format?: "standard" | "wild";
  sets?: readonly string[];
}

/** One of `play`, `attack`, `power`, `use`, `trade`, `forge`, `pick` and `end`, with what goes with it. */
export interface Move {
  play?: number;
  /** "you", or a place such as "you:2". */
  attack?: string;
  power?: boolean;
  use?: string;
  trade?: number;
  forge?: number;
  pick?: CardKey;
  end?: boolean;
  /** "you", "enemy", or a place such as "enemy:2". */
  target?: string;
  /** A minion's place. */
  at?: number;
  /** Of a Choose One. */
  option?: number;
  /** In the middle of a line: which way chance went, from 1. */
  outcome?: number;
}

export interface CardsPlayRequest extends Asked<"cards.play">, BoardPosition {
  line?: readonly Move[];
}

/** Unless it has an `offer` or a `result`, its sides are a position from which the turn goes on. */
export interface PlayOutcome {
  chance: Fraction;
  /** What chance did. */
  words: string;
  result?: "win" | "loss" | "over";
  you: YourSide;
  enemy: EnemySide;
  legal: Move[];
  legal_words: string[];
  /** While a Discover waits: all the cards that it might show. */
  offer?: string[];
  /** The move is paused at a random card, and `offer` has all that it could be, each as likely. */
  by_chance?: true;
}

export interface CardsPlayAnswer extends Answered {
  /** Of the last move, the likeliest first. */
  outcomes: PlayOutcome[];
  unmodelled: string[];
  partial: string[];
  warnings: string[];
  format: "standard" | "wild";
  /** Each move of the line, in words. */
  line_words: string[];
}

export interface CardsLethalRequest
  extends Asked<"cards.lethal", "text" | "svg">, BoardPosition, Budgets, Studies {
  /** Adds the odds of each first move. */
  moves?: boolean;
  /** Adds the most damage that is sure, and that is possible. */
  damage?: boolean;
}

export interface BoardStep {
  kind: "move" | "outcome" | "otherwise";
  move?: Move;
  /** The outcome of the move before, as `cards.play` numbers it. */
  outcome?: number;
  /** The card that chance brought last in that outcome, if it was no character in play. */
  card?: string;
  words: string;
}

/** Moves up to an ending, or up to the things that chance may do next. */
export interface BoardLine {
  steps: BoardStep[];
  words: string;
  chance: Fraction;
  odds: Fraction;
  end?: "win" | "loss" | "cut";
  next?: BoardLine[];
}

export type CardsLethalAnswer = Odds & {
  armor?: number;
  format: "standard" | "wild";
  /** The position gave the enemy no health, so 30 was taken. */
  assumed_health?: boolean;
  /** Absent where no move is known to have a chance. */
  best?: Move;
  best_words?: string;
  plan?: BoardLine;
  /** Best first. After an early stop, each has bounds in place of `odds`. */
  moves?: { move: Move; words: string; odds?: Fraction; lower?: Fraction; upper?: Fraction }[];
  damage?: { sure: number; possible: number; exact: boolean; plan?: BoardLine };
};
