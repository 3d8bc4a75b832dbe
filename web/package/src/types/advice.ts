import type { Asked, Whole } from "./common.js";
import type {
  Bed,
  Board,
  DartRules,
  DartState,
  DartTaste,
  MeasuredSkill,
  Numerical,
  Objective,
  Point,
  Skill,
} from "./darts.js";
import type { AboutMatch, DartsMatchAnswer, Match } from "./match.js";

interface Mapped {
  /** Adds the worth of every aim on a grid. */
  map?: boolean;
  /** The grid's step, in mm. */
  map_step?: number;
  /** Adds the aim in words, the route, the likely results and the other beds. */
  details?: boolean;
  /** Adds what it would cost to go for this bed. */
  try_bed?: Bed;
}

export interface AimMap {
  step: number;
  reach: number;
  unit: Objective | "points" | "win";
  /** Rows from y = reach down, each from x = -reach. */
  values: (number | null)[][];
}

export interface Aimed extends Numerical {
  aim: Point;
  /** What the player is going for. */
  bed: Bed;
  /** The aim less the middle of `bed`. */
  offset?: Point;
  /** The bed that the darts are meant to hit, where a bias makes that another than `bed`. */
  target?: Bed;
  words?: string;
  where?: string;
  map?: AimMap;
  tried?: { bed: Bed; aim: Point; cost: number };
}

export interface NextDart {
  hit: Bed;
  chance: number;
  /** What is left. */
  score: number;
  then: "throw" | "visit_over" | "bust" | "finished";
  /** What to go for then. */
  bed?: Bed;
}

export interface Advised extends Aimed {
  score: number;
  darts_left: number;
  visit_start: number;
  opened?: boolean;
  /** The chance to finish in this visit. */
  finish: number;
  /** The beds for the darts in hand, if each is hit. */
  route?: Bed[];
  next?: NextDart[];
  purpose?: "finish" | "setup" | "score" | "open" | "bust";
  /** The score left if this dart hits. */
  leaves?: number;
  /** The usual chart's route where it differs, what it costs, and its chance to finish. */
  standard?: { route: Bed[]; cost: number; chance: number };
  /** The advice leaves a possible finish alone. */
  passes_up?: boolean;
  alternatives?: { bed: Bed; aim: Point; cost: number }[];
}

export interface DartsHitsRequest extends Asked<"darts.hits">, DartRules, Board {
  skill: Skill;
  aim: Point | Bed;
}

export interface DartsHitsAnswer extends Numerical {
  aim: Point;
  beds: Partial<Record<Bed, number>>;
  points: number;
}

export interface DartsScoringRequest
  extends Asked<"darts.scoring", "text" | "svg">, DartRules, Board, Mapped {
  skill: Skill;
}

export interface DartsScoringAnswer extends Aimed {
  points: number;
}

export interface DartsAimRequest
  extends Asked<"darts.aim", "text" | "svg">, DartState, DartRules, Board, DartTaste, Mapped {
  skill: Skill;
  objective?: Objective;
}

export interface DartsAimAnswer extends Advised, DartTaste {
  objective: Objective;
  /** Visits or darts to finish, with the best play. */
  expected: number;
  /** What `prefer` or `favourite` gives up. */
  cost?: number;
}

export interface Duellist {
  skill: Skill;
  score: Whole;
  opened?: boolean;
  /** Legs won so far. */
  won?: Whole;
  /** A handicap, for the later legs. */
  start?: Whole;
}

export interface DartsDuelRequest
  extends Asked<"darts.duel", "text" | "svg">, DartRules, Board, Mapped {
  /** The first is about to throw. */
  players: readonly [Duellist, Duellist];
  darts_left?: Whole;
  visit_start?: Whole;
  /** The legs that win the match. */
  legs?: Whole;
  /** The score that later legs start from. */
  start?: Whole;
  /** Who began this leg. */
  starter?: 0 | 1;
  /** Adds the starts that make a leg even. */
  fair?: boolean;
}

export interface DartsDuelAnswer extends Advised {
  /** The first player's chance to win the leg. */
  win: number;
  match?: number;
  legs?: number;
  start?: number;
  against: number;
  fair?: { starts: [number, number]; win: number };
  skills?: MeasuredSkill[];
  averages?: Pick<Numerical, "average" | "match_average" | "first_nine">[];
}

export interface DartsChartRequest
  extends Asked<"darts.chart", "text" | "svg" | "csv">, DartRules, Board, DartTaste {
  skill: Skill;
  objective?: Objective;
  /** The text of another chart, to check in place of making one. */
  check?: string;
}

export interface ChartCell {
  route: Bed[];
  /** The score left if each dart hits. */
  leaves: number;
  aim: Point;
  finish: number;
  expected: number;
  /** The usual finish, where the route passes it up. */
  try?: Bed[];
}

/** A score, with three, two and one darts in hand. */
export interface ChartRow {
  score: number;
  expected: number;
  three: ChartCell;
  two: ChartCell;
  one: ChartCell;
}

export interface UnreadLine {
  line: number;
  reason: string;
}

export interface DartsChartAnswer extends Numerical, DartTaste {
  objective: Objective;
  rows: ChartRow[];
}

export interface CheckedRoute {
  score: number;
  darts_left: number;
  route: Bed[];
}

export interface DartsChartCheckAnswer extends Numerical {
  objective: Objective;
  wrong: (UnreadLine & CheckedRoute)[];
  ranked: (CheckedRoute & { best: Bed; cost: number })[];
  unread: UnreadLine[];
}

export type FitModel = "round" | "full" | "beds" | "auto";

/** A dart, or `count` alike, known by its bed, its position or its points. */
export interface PracticeThrow {
  target?: Bed;
  hit?: Bed;
  at?: Point;
  score?: Whole;
  count?: Whole;
}

export interface DartsFitRequest extends Asked<"darts.fit">, AboutMatch {
  throws?: readonly PracticeThrow[];
  scores?: readonly Whole[];
  matches?: readonly Match[];
  /** A file's text, and whose rows of it to take. */
  csv?: string;
  player?: string | number;
  /** For darts that name none. */
  target?: Bed;
  model?: FitModel;
}

export interface DartsFitAnswer extends Numerical {
  model: FitModel;
  skill: MeasuredSkill;
  standard_error: MeasuredSkill;
  average: number;
  match_average: number;
  match_average_error: number;
  first_nine: number;
  /** The share of darts at double 20 that would hit it. */
  doubles: number;
  /** From matches: whose darts they were, and what they really scored. */
  player?: string;
  played_average?: number;
  matches?: number;
  legs?: number;
  left_out?: DartsMatchAnswer["left_out"];
  darts: number;
  bounce_outs: number;
  set_aside: number;
  warnings: string[];
  unread: UnreadLine[];
  targets: { target: Bed; darts: number; hit_rate: number; fitted_hit_rate: number }[];
}
