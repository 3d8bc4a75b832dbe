/** A leg is the score that was typed and the darts thrown since. The engine says what each did. */
import * as v from "valibot";
import type { DartRules, DartsThrowAnswer } from "#outs";
import { fromPosition1, Typed, type RecordKind } from "../../state/record.js";
import { needsOpening } from "../rules.js";
import { score } from "../scoring.js";

const Leg = v.object({
  score: v.string(),
  /** The visit as it stood at `score`: the darts in hand, and the points that a bust gives back. */
  darts_left: v.optional(v.number(), 3),
  scored: v.optional(v.number(), 0),
  /** Where it is absent, the score tells. */
  opened: v.optional(v.boolean()),
  thrown: v.optional(v.array(v.string()), []),
  against: Typed,
  against_opened: v.optional(v.boolean()),
  against_match_average: Typed,
  /** Over whole legs, as the first release asked for it. */
  against_average: Typed,
});
export type Leg = v.InferOutput<typeof Leg>;

export const LEG: RecordKind<Leg> = {
  name: "darts.leg",
  shape: Leg,
  initial: v.parse(Leg, { score: "121" }),
  ...fromPosition1("darts", ({ score = "", thrown = "", opened, against, against_average }) =>
    v.parse(Leg, {
      score: score || "501",
      thrown: thrown.split(",").filter(Boolean),
      opened: opened === "no" ? false : thrown ? true : undefined,
      against,
      against_average,
    }),
  ),
};

/** Someone on 301, 501 or the like has yet to start, unless the user says otherwise. */
export function hasOpened(typed: string, said: boolean | undefined, rules: DartRules): boolean {
  return !needsOpening(rules) || (said ?? !/^([3-9]|\d\d)01$/.test(typed.trim()));
}

export interface Turn {
  score: number | string;
  darts_left: number;
  visit_start: number | string;
  opened: boolean;
}

export interface Standing {
  /** What each dart did, as far as the one that finished. */
  darts: DartsThrowAnswer[];
  /** Absent once the leg is won. */
  turn?: Turn;
}

export function firstTurn(leg: Leg, rules: DartRules): Turn {
  const typed = leg.score.trim();
  return {
    score: typed,
    darts_left: leg.darts_left,
    visit_start: leg.scored > 0 && /^\d+$/.test(typed) ? Number(typed) + leg.scored : typed,
    opened: hasOpened(typed, leg.opened, rules),
  };
}

/** Darts after the winning one are kept in the leg, for when the rules are changed back. */
export async function standingOf(leg: Leg, rules: DartRules): Promise<Standing> {
  const darts: DartsThrowAnswer[] = [];
  let turn = firstTurn(leg, rules);
  for (const hit of leg.thrown) {
    const dart = await score({ ask: "darts.throw", ...turn, ...rules, hit });
    darts.push(dart);
    if (dart.finished) {
      return { darts };
    }
    const { darts_left, visit_start, opened } = dart;
    turn = { score: dart.score, darts_left, visit_start, opened };
  }
  return { darts, turn };
}

/** The same turn with no darts behind it, so that any part of it can be corrected. */
export function restatedAt(leg: Leg, turn: Turn | undefined): Leg {
  if (leg.thrown.length === 0) {
    return leg;
  }
  const scored = turn ? Number(turn.visit_start) - Number(turn.score) : 0;
  const { score: left = "", darts_left = 3, opened } = turn ?? {};
  return { ...leg, score: String(left), darts_left, scored, opened, thrown: [] };
}

export function newLeg(leg: Leg, start: string): Leg {
  const { against, against_match_average, against_average } = leg;
  return v.parse(Leg, {
    score: start,
    against: against && start,
    against_match_average,
    against_average,
  });
}

/** The darts of the visit in hand, or of the one that has just ended. */
export function lastVisit(darts: DartsThrowAnswer[]): DartsThrowAnswer[] {
  const endings = darts.slice(0, -1).map((dart) => dart.visit_over);
  return darts.slice(endings.lastIndexOf(true) + 1);
}
