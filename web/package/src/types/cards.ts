import type { Card } from "./card.js";
import type { Answered, Asked, Fraction, Whole } from "./common.js";

/** Counts by name, or text as people type it: "2 Fireball, Frostbolt". */
export type Counts = Record<string, Whole> | string;

/** Names in order, or text as people type it. */
export type Names = readonly string[] | string;

export type Bounds = [lower: Fraction, upper: Fraction];

export interface CardsOddsRequest extends Asked<"cards.odds", "text" | "svg"> {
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
  curve?: boolean;
  outs?: boolean;
  plan?: boolean;
  plan_depth?: Whole;
  plan_chance?: number;
  /** The one part that an SVG shows. */
  picture?: "plays" | "outs" | "curve";
  max_states?: Whole;
  max_seconds?: number;
  max_megabytes?: Whole;
  /** Has no effect here: WebAssembly runs on one thread. */
  threads?: Whole;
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

interface OddsCommon extends Answered {
  /** The best first play. */
  best?: string;
  plan?: PlanLine;
  states: number;
  health?: number;
  find?: Record<string, number>[];
  deck_size: number;
  unmodelled: string[];
  partial: string[];
  /** The true odds may be higher. */
  at_least: boolean;
  /** The true odds may be higher or lower; `warnings` says why. */
  no_bound: boolean;
  warnings: string[];
}

export interface ExactOdds extends OddsCommon {
  exact: true;
  odds: Fraction;
  probability: number;
  plays?: Record<string, Fraction>;
  outs?: Record<string, Fraction>;
  /** The odds against health 1, 2 and so on. */
  curve?: Fraction[];
}

/** Proven bounds, from a search that stopped early. */
export interface BoundedOdds extends OddsCommon {
  exact: false;
  lower: Fraction;
  upper: Fraction;
  stopped: string;
  play_bounds?: Record<string, Bounds>;
  out_bounds?: Record<string, Bounds>;
  curve_bounds?: Bounds[];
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
  known: boolean;
  cost?: number;
  type?: string | null;
  set?: string;
  /** What was understood of it, in words and in the notation. */
  effects?: string;
  card?: Card;
  text?: string;
  left_out?: string[];
  not_understood?: string;
}

export interface DeckRow extends CardFacts {
  count: number;
  /** The card whose sideboard holds it. */
  owner?: number;
}

export interface CardsDeckRequest extends Asked<"cards.deck"> {
  list: string;
  cards?: Record<string, Card>;
}

export interface CardsDeckAnswer extends Answered {
  form: "code" | "text";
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
  type?: string;
  status?: CardStatus;
  versions?: boolean;
}

export interface CardsSearchAnswer extends Answered {
  total: number;
  cards: CardFacts[];
}
