import type { Card } from "./card.js";
import type { Answered, Asked, Fraction, Whole } from "./common.js";

/** Counts by name, or text as people type it: "2 Fireball, Frostbolt". */
export type Counts = Record<string, Whole> | string;

/** Names in order, or text as people type it. */
export type Names = readonly string[] | string;

export type Bounds = [lower: Fraction, upper: Fraction];

export type DeckGame = "hearthstone" | "magic" | "yugioh";

/** Where a search stops and gives bounds. */
export interface Budgets {
  max_states?: Whole;
  max_seconds?: number;
  max_megabytes?: Whole;
  /** Has no effect here: WebAssembly runs on one thread. */
  threads?: Whole;
}

/** What a search may add to its odds. */
export interface Studies {
  curve?: boolean;
  outs?: boolean;
  plan?: boolean;
  plan_depth?: Whole;
  plan_chance?: number;
}

export interface CardsOddsRequest extends Asked<"cards.odds", "text" | "svg">, Budgets, Studies {
  /** The damage that wins. */
  health?: Whole;
  /** Hands that win, any one of which is enough. */
  find?: readonly Counts[] | string;
  /** These come before the catalogue. */
  cards?: Record<string, Card>;
  tags?: Record<string, readonly string[]> | string;
  hand?: Counts;
  /** What is left to draw, shuffled. */
  deck?: Counts;
  /** In place of `deck`: the whole deck, as a code or a list. */
  list?: string;
  list_format?: string;
  gone?: Counts;
  top?: Names;
  bottom?: Names;
  board?: Names;
  powers?: Names;
  /** Cards drawn before the first choice. */
  draw?: Whole;
  mana?: Whole;
  attack?: Whole;
  taunt?: boolean;
  counters?: Record<string, number> | string;
  enemy_minions?: readonly Whole[] | string;
  hand_limit?: Whole;
  board_limit?: Whole;
  max_mana?: Whole;
  own_health?: Whole;
  fatigue?: Whole;
  game?: "hearthstone";
  /** The one part that an SVG shows. */
  picture?: "plays" | "outs" | "curve";
}

export interface PlanStep {
  kind:
    "play" | "trade" | "option" | "take" | "draw" | "reveal" | "discard" | "missile" | "otherwise";
  card?: string;
  option?: number;
  target?: number;
  from?: "top" | "bottom";
  words?: string;
}

/** Steps up to an ending, or up to the things that chance may do next. */
export interface PlanLine {
  steps: PlanStep[];
  chance: Fraction;
  odds: Fraction;
  words: string;
  end?: "win" | "loss" | "cut";
  next?: PlanLine[];
}

interface Searched extends Answered {
  states: number;
  health?: number;
  deck_size: number;
  unmodelled: string[];
  partial: string[];
  /** The true odds may be higher. */
  at_least: boolean;
  /** The true odds may be higher or lower; `warnings` says why. */
  no_bound: boolean;
  warnings: string[];
}

interface Exact extends Searched {
  exact: true;
  odds: Fraction;
  probability: number;
  outs?: Record<string, Fraction>;
  /** The odds against health 1, 2 and so on. */
  curve?: Fraction[];
}

/** Proven bounds, from a search that stopped early. */
interface Bounded extends Searched {
  exact: false;
  lower: Fraction;
  upper: Fraction;
  stopped: string;
  out_bounds?: Record<string, Bounds>;
  curve_bounds?: Bounds[];
}

/** What `cards.odds` and `cards.lethal` answer alike. */
export type Odds = Exact | Bounded;

interface Planned {
  /** The best first play. */
  best?: string;
  plan?: PlanLine;
  find?: Record<string, number>[];
}

export interface ExactOdds extends Exact, Planned {
  plays?: Record<string, Fraction>;
}

export interface BoundedOdds extends Bounded, Planned {
  play_bounds?: Record<string, Bounds>;
}

export type CardsOddsAnswer = ExactOdds | BoundedOdds;

export type CardStatus = "full" | "partial" | "unmodelled";

export interface CardFacts {
  /** The dbfId. */
  id: number | null;
  name: string;
  /** What to call just this version in a request. */
  key: string;
  status: CardStatus;
  /** Its status in `cards.lethal`. */
  board_status?: CardStatus;
  known: boolean;
  cost?: number;
  type?: string | null;
  set?: string;
  board_type?: string;
  attack?: number;
  health?: number;
  /** What it does on the board, in the notation of abilities. */
  abilities?: string;
  game_id?: string;
  collectible?: boolean;
  /** What was understood of it, in words and in the notation. */
  effects?: string;
  card?: Card;
  text?: string;
  left_out?: string[];
  not_understood?: string;
}

export interface DeckRow extends CardFacts {
  count: number;
  tags?: string[];
  /** The card whose sideboard holds it. */
  owner?: number;
}

export interface CardsDeckRequest extends Asked<"cards.deck"> {
  list: string;
  list_format?: string;
  /** Keeps the names of another game's list away from Hearthstone's cards. */
  game?: DeckGame;
  cards?: Record<string, Card>;
}

export interface CardsDeckAnswer extends Answered {
  form: "code" | "text";
  list_format?: string;
  /** Where the list shows it. */
  game?: DeckGame;
  title?: string;
  size: number;
  cards: DeckRow[];
  sideboard: DeckRow[];
  commander?: DeckRow[];
  companion?: DeckRow[];
  extra?: DeckRow[];
  hero?: number;
  class?: string;
  power?: string;
  format?: number;
  format_name?: string;
  warnings: string[];
}

export interface CardsSearchRequest extends Asked<"cards.search"> {
  /** Any part of a name. */
  name?: string;
  limit?: Whole;
  /** With `game`, it may list several, as in "minion location". */
  type?: string;
  /** Searches every card of the board, tokens too. */
  game?: "hearthstone";
  status?: CardStatus;
  board_status?: CardStatus;
  versions?: boolean;
}

export interface CardsSearchAnswer extends Answered {
  game?: "hearthstone";
  total: number;
  /** Without `game`: how many cards of the board have such a name. */
  hearthstone_total?: number;
  cards: CardFacts[];
}
