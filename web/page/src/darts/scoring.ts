/** What darts do. The engine's answers are kept, so that an undo or a redraw asks nothing. */
import type { AnswerTo, DartRules, DartsMatchRequest, DartsThrowRequest, Point } from "#outs";
import { dartsRules } from "../engine/engines.js";

const MOST_KEPT = 500;

const known = new Map<string, unknown>();

export async function score<R extends DartsThrowRequest | DartsMatchRequest>(
  request: R,
): Promise<AnswerTo<R>> {
  const key = JSON.stringify(request);
  const answer = known.get(key) ?? (await dartsRules.ask(request));
  if (known.size >= MOST_KEPT) {
    known.clear();
  }
  known.set(key, answer);
  return answer as AnswerTo<R>;
}

/** A dart, by the key that was pressed or the place on the board that was tapped. */
export type Landing = { hit: string } | { at: Point };

export async function bedOf(landing: Landing, rules: DartRules): Promise<string> {
  // Which bed lies under a tap does not depend on the score.
  const request = { ask: "darts.throw", score: 501, ...rules, ...landing } as const;
  return "hit" in landing ? landing.hit : (await dartsRules.ask(request)).bed;
}
