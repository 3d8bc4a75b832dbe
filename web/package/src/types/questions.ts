import type * as Advice from "./advice.js";
import type * as Board from "./board.js";
import type * as Cards from "./cards.js";
import type { JudgeAnswer, JudgeRequest } from "./common.js";
import type * as Darts from "./darts.js";
import type * as Logs from "./logs.js";
import type * as Match from "./match.js";
import type { CardsOpeningAnswer, CardsOpeningRequest } from "./opening.js";

/** Each question's request and answer. */
export interface Questions {
  judge: [JudgeRequest, JudgeAnswer];
  "cards.odds": [Cards.CardsOddsRequest, Cards.CardsOddsAnswer];
  "cards.deck": [Cards.CardsDeckRequest, Cards.CardsDeckAnswer];
  "cards.search": [Cards.CardsSearchRequest, Cards.CardsSearchAnswer];
  "cards.opening": [CardsOpeningRequest, CardsOpeningAnswer];
  "cards.play": [Board.CardsPlayRequest, Board.CardsPlayAnswer];
  "cards.lethal": [Board.CardsLethalRequest, Board.CardsLethalAnswer];
  "cards.log": [Logs.CardsLogRequest, Logs.CardsLogAnswer];
  "cards.review": [Logs.CardsReviewRequest, Logs.CardsReviewAnswer];
  "darts.count": [Darts.DartsCountRequest, Darts.DartsCountAnswer];
  "darts.routes": [Darts.DartsRoutesRequest, Darts.DartsRoutesAnswer];
  "darts.throw": [Darts.DartsThrowRequest, Darts.DartsThrowAnswer];
  "darts.board": [Darts.DartsBoardRequest, Darts.DartsBoardAnswer];
  "darts.hits": [Advice.DartsHitsRequest, Advice.DartsHitsAnswer];
  "darts.scoring": [Advice.DartsScoringRequest, Advice.DartsScoringAnswer];
  "darts.aim": [Advice.DartsAimRequest, Advice.DartsAimAnswer];
  "darts.duel": [Advice.DartsDuelRequest, Advice.DartsDuelAnswer];
  "darts.chart": [Advice.DartsChartRequest, Advice.DartsChartAnswer];
  "darts.fit": [Advice.DartsFitRequest, Advice.DartsFitAnswer];
  "darts.match": [Match.DartsMatchRequest, Match.DartsMatchAnswer];
  "darts.review": [Match.DartsReviewRequest, Match.DartsReviewAnswer];
}

export type Request = Questions[keyof Questions][0];

/** `R`, with no key that its question lacks. */
export type Checked<R extends Request> = R &
  Record<Exclude<keyof R, keyof Questions[R["ask"]][0]>, never>;

/** The answer to a request of type `R`. It has `rendered` for certain when `R` has `render`. */
export type AnswerTo<R extends Request> = (R extends { check: string }
  ? Advice.DartsChartCheckAnswer
  : R extends { export: true }
    ? Match.DartsMatchExportAnswer
    : Questions[R["ask"]][1]) &
  (R extends { render: string } ? { rendered: string } : unknown);
