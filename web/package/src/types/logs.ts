import type { Refusal } from "../error.js";
import type { BoardPosition, CardsLethalAnswer } from "./board.js";
import type { Budgets } from "./cards.js";
import type { Answered, Asked, Json } from "./common.js";

export interface LoggedTurn {
  number: number;
  /** Whose turn it is, from 1. They are the position's `you`. */
  player: number;
  hand_shown: boolean;
  position: BoardPosition;
  moves?: Json[];
}

export interface LoggedPlayer {
  name?: string;
  class?: string;
  /** The cards that the log shows to have been in their deck, and how many others there were. */
  seen?: Record<string, number>;
  unseen?: number;
}

export interface LoggedGame<Turn = LoggedTurn> {
  number: number;
  /** Where it starts in the log. */
  line?: number;
  build?: number;
  players: LoggedPlayer[];
  finished: boolean;
  /** The loser gave up. */
  conceded?: boolean;
  /** From 1. */
  winner?: number;
  turns: Turn[];
}

export interface CardsLogRequest extends Asked<"cards.log"> {
  /** The text of Power.log, or of an HSReplay XML file. */
  log: string;
  /** Adds the moves that were made. */
  moves?: boolean;
}

export interface CardsLogAnswer extends Answered {
  games: LoggedGame[];
  warnings: string[];
}

export type LogRead = CardsLogAnswer & Partial<Pick<Refusal, "error">>;

/** The budgets are for each turn. */
export interface CardsReviewRequest extends Asked<"cards.review", "text" | "svg">, Budgets {
  log?: string;
  /** In place of `log`: games as `cards.log` gave them. */
  games?: readonly LoggedGame[];
  /** The deck's code. */
  list?: string;
}

export type ReviewedTurn = LoggedTurn &
  CardsLethalAnswer & {
    won: boolean;
    /** The win was sure, and the game went on. */
    missed: boolean;
    /** The winning moves, in words. */
    line?: string[];
  };

export interface CardsReviewAnswer extends Answered {
  /** A turn whose hand the log does not show is as `cards.log` gives it. */
  games: LoggedGame<LoggedTurn | ReviewedTurn>[];
  summary: { games: number; turns: number; lethals: number; missed: number };
  warnings: string[];
}
