import type { Answered, Asked, Whole } from "./common.js";

/** "S1" to "S20", "D1" to "D20", "T1" to "T20", "SB", "DB" or "MISS". Requests take other spellings. */
export type Bed = string;

/** Millimetres from the centre: x to the right, y up. */
export type Point = readonly [x: number, y: number];

export type BedRule = "double" | "master" | "treble" | "straight";

export interface DartRules {
  /** The bed that may finish: "double" by default. */
  out?: BedRule;
  /** The bed that may open: "straight" by default. */
  in?: BedRule;
  bull?: "split" | "full";
  board?: "steel-tip" | "soft-tip";
}

export interface Board extends DartRules {
  /** In mm: inner bull, outer bull, the treble ring's edges, the double ring's edges. */
  radii?: readonly number[];
}

export interface DartState {
  score: Whole;
  /** 3 by default. */
  darts_left?: Whole;
  /** The score that a bust restores: `score` by default. */
  visit_start?: Whole;
  /** False while the player has yet to hit a bed that may open. */
  opened?: boolean;
}

/** Gaussian scatter about the aim: `sigma` in mm on each axis, or `covariance` in mm². */
export interface Scatter {
  sigma?: number;
  covariance?: readonly [Point, Point];
  bias?: Point;
}

export interface MeasuredSkill extends Scatter {
  /** By zone ("T", "D", "DB") or by bed ("T20"). */
  beds?: Record<string, Scatter>;
  /** Sets the scatter at doubles, as beside an average. */
  doubles?: number;
  version?: 1;
}

export interface SkillByAverage {
  /** The three-dart average, from 10 to 150. */
  average: number;
  /** The share of darts at a double that hit it, such as 0.2. */
  doubles?: number;
}

export interface SkillByMatchAverage {
  /** The figure that scoring apps give: points for three darts, over lost legs too. */
  match_average: number;
  doubles?: number;
}

export interface SkillByFirstNine {
  /** The three-dart average of a leg's first nine darts. */
  first_nine: number;
  match_average?: number;
  doubles?: number;
}

export type Skill = MeasuredSkill | SkillByAverage | SkillByMatchAverage | SkillByFirstNine;

/** Lets the advice differ from the best play, at a cost that the answer states. */
export interface DartTaste {
  prefer?: "conventional" | "best";
  favourite?: Bed;
  max_cost?: number;
}

export type Objective = "visits" | "darts" | "finish";

/** When two ways are the same: on the same beds, with the same last bed too, or in the same order. */
export type WayOrder = "none" | "last" | "all";

interface Ways extends DartRules {
  score: Whole;
  /** The most darts allowed. */
  darts?: Whole;
  order?: WayOrder;
}

export interface DartsCountRequest extends Asked<"darts.count">, Ways {
  modulus?: Whole;
}

export interface DartsCountAnswer extends Answered {
  /** Exact, in decimal digits. */
  count: string;
}

export interface DartsRoutesRequest extends Asked<"darts.routes">, Ways {}

export interface DartsRoutesAnswer extends Answered {
  routes: Bed[][];
}

export interface DartsThrowRequest extends Asked<"darts.throw">, DartState, DartRules, Board {
  hit?: Bed;
  /** In place of `hit`. */
  at?: Point;
}

/** What the dart did, and the state after it. */
export interface DartsThrowAnswer extends Answered {
  bed: Bed;
  points: number;
  bust: boolean;
  finished: boolean;
  visit_over: boolean;
  score: number;
  darts_left: number;
  visit_start: number;
  opened: boolean;
}

export interface DartsBoardRequest extends Asked<"darts.board", "text" | "svg">, Board {
  marks?: readonly Point[];
  target?: Bed;
}

export interface DartsBoardAnswer extends Answered, Board {
  /** Clockwise from the top. */
  numbers: number[];
  marks?: Point[];
  target?: Bed;
  /** The middle of `target`. */
  middle?: Point;
}

/** What answers about a player's skill share. They are numerical. */
export interface Numerical extends Answered, DartRules, Board {
  exact: false;
  /** What was found for a skill given by its average. It can be asked with as it is. */
  skill?: MeasuredSkill;
  /** The usual figures of a player with that skill. */
  average?: number;
  match_average?: number;
  first_nine?: number;
  warnings?: string[];
}
