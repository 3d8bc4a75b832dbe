import type { Answered, Asked, Whole } from "./common.js";
import type { Bed, Board, DartRules, MeasuredSkill, Point, Skill } from "./darts.js";

export type PlayedDart = Bed | { hit?: Bed; at?: Point; target?: Bed };

/** Its darts, or their total. */
export type PlayedVisit =
  readonly PlayedDart[] | Whole | { total: Whole; darts?: Whole; bust?: boolean };

export interface MatchFormat extends DartRules, Board {
  start?: Whole;
  /** How many win. A match with no `legs` never ends. */
  legs?: Whole;
  sets?: Whole;
}

/** Players count from 0. */
export interface Match extends MatchFormat {
  /** A `start` of one's own is a handicap. */
  players: readonly { name?: string; skill?: Skill; start?: Whole }[];
  /** The legs. The last leg and its last visit may be unfinished. */
  played?: readonly { starter?: number; winner?: number; visits?: readonly PlayedVisit[] }[];
  version?: 1;
}

/** What is given of the format overrides the match's own. */
export interface AboutMatch extends MatchFormat {
  match?: Match;
  /** In place of `match`: the text of a CSV file, or of an app's export. */
  file?: string;
  /** From 1, where the file holds several. */
  match_number?: Whole;
}

export interface DartsMatchRequest extends Asked<"darts.match">, AboutMatch {
  /** Answers with every match of the file, each in the form that `match` takes. */
  export?: boolean;
}

export interface ScoredVisit {
  player: number;
  /** Before the visit, and after it. */
  score: number;
  left: number;
  points: number;
  darts: number;
  bust: boolean;
  finished: boolean;
  /** Absent for a visit that was given as a total. */
  hits?: Bed[];
}

export interface ScoredLeg<Visit = ScoredVisit> {
  set: number;
  starter: number;
  winner: number | null;
  visits: Visit[];
}

export interface ScoredPlayer {
  name?: string;
  start: number;
  score: number;
  opened: boolean;
  /** In this set, and in all. */
  legs: number;
  legs_won: number;
  sets: number;
  darts: number;
  points: number;
  average: number;
  first_nine: number;
  /** Null where totals hide it. */
  doubles_thrown: number | null;
  doubles_hit: number;
  highest_finish: number;
}

/** Once a leg is won, the scores and the turn are those of the next. */
export interface DartsMatchAnswer extends Answered, DartRules {
  to_throw: number | null;
  darts_left: number;
  visit_start?: number;
  starter?: number;
  winner?: number;
  players: ScoredPlayer[];
  legs: ScoredLeg[];
  /** Legs that can't have been played so, and count for nothing. Both numbers are from 1. */
  left_out: { leg: number; visit: number; reason: string; line?: number; match?: number }[];
}

export interface DartsMatchExportAnswer extends Answered, Pick<DartsMatchAnswer, "left_out"> {
  matches: Match[];
  dates: (string | null)[];
}

export interface DartsReviewRequest extends Asked<"darts.review", "text" | "svg">, AboutMatch {
  /** In place of the match's own. A player who has none has theirs fitted. */
  skills?: readonly (Skill | null)[];
}

/** What a tenth less scatter would be worth. `legs` is the extra legs won in such a match. */
export interface PracticeGain {
  win: number;
  legs: number;
  match_average: number;
}

export interface ReviewedPlayer extends ScoredPlayer {
  skill: MeasuredSkill;
  /** The skill was fitted to this match, since it gave none. */
  fitted: boolean;
  match_average: number;
  practice: { win: number; scoring: PracticeGain; doubles: PracticeGain };
}

/** `leg` and `visit` count from 1. */
interface Moment {
  leg: number;
  visit: number;
  player: number;
  score: number;
}

export interface DartsReviewAnswer extends DartsMatchAnswer {
  players: ReviewedPlayer[];
  /** The first player's chance for the leg, before each visit and after it. */
  legs: ScoredLeg<ScoredVisit & { win: number; win_after: number }>[];
  /** The visit of each leg that most changed the thrower's chance. */
  swings: (Moment & { points: number; change: number })[];
  /** Darts that went for another bed than the best, dearest first. */
  choices: (Moment & {
    dart: number;
    darts_left: number;
    against: number;
    bed: Bed;
    best: Bed;
    cost: number;
  })[];
  warnings: string[];
  exact: false;
}
