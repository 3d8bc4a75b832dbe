/** Where to aim the next dart, alone or against a rival. */
import type {
  DartRules,
  DartsAimAnswer,
  DartsAimRequest,
  DartsDuelAnswer,
  DartsDuelRequest,
  DartTaste,
  Duellist,
  Whole,
} from "#outs";
import { dartsAdvice, dartsDuel, dartsRules } from "../engine/engines.js";
import { useAnswer, type Work } from "../engine/use-answer.js";

export type Advice = DartsAimAnswer | DartsDuelAnswer;

export interface Situation {
  rules: DartRules;
  taste: DartTaste;
  /** Absent while it is being worked out, and once the leg is won. */
  visit?: { thrower: Duellist; rival?: Duellist; darts_left: number; visit_start: Whole };
  /** Both players as the leg began. That duel holds every later one, so it is solved once. */
  legStart?: [Duellist, Duellist];
  isOver: boolean;
}

export interface Advising {
  advice: Work<Advice>;
  /** Advice is for a player alone until this is done. */
  duel: Work<unknown>;
  svg: string | undefined;
  svgIsStale: boolean;
}

export function useAdvice({ rules, taste, visit, legStart, isOver }: Situation): Advising {
  const duel = useAnswer(dartsDuel, legStart && { ask: "darts.duel", players: legStart, ...rules });
  let request: DartsAimRequest | DartsDuelRequest | undefined;
  if (visit) {
    const { thrower, rival, ...darts } = visit;
    request =
      duel.fresh && rival
        ? { ask: "darts.duel", players: [thrower, rival], ...darts, ...rules }
        : { ask: "darts.aim", ...thrower, ...darts, ...rules, ...taste };
  }
  const engine = request?.ask === "darts.duel" ? dartsDuel : dartsAdvice;
  const advice = useAnswer(engine, request && { ...request, details: true });
  // The words come first and the heat map follows, since it takes longer.
  const drawn = useAnswer(
    isOver ? dartsRules : engine,
    isOver
      ? ({ ask: "darts.board", bull: rules.bull, render: "svg" } as const)
      : advice.fresh && request && ({ ...request, render: "svg" } as const),
  );
  return { advice, duel, svg: drawn.shown?.rendered, svgIsStale: !drawn.fresh };
}
