/** A leg is its first score and the darts thrown since. The engine says what each dart did. */
import type { DartRules, DartState, DartsThrowAnswer } from "#outs";
import type { EngineClient } from "../engine/client.js";

export interface Leg {
  start: DartState & DartRules;
  /** Beds, oldest first. */
  thrown: string[];
}

export interface Standing {
  /** What each dart did, as far as the one that finished. */
  darts: DartsThrowAnswer[];
  /** Absent once the leg is won. */
  state?: DartState & DartRules;
}

export class Scorer {
  readonly #engine: EngineClient;
  /** By request, so that a new dart or an undo asks about one dart at most. */
  readonly #known = new Map<string, DartsThrowAnswer>();

  constructor(engine: EngineClient) {
    this.#engine = engine;
  }

  async standing({ start, thrown }: Leg): Promise<Standing> {
    const darts: DartsThrowAnswer[] = [];
    let state = start;
    for (const hit of thrown) {
      const request = { ask: "darts.throw", ...state, hit } as const;
      const key = JSON.stringify(request);
      const dart = this.#known.get(key) ?? (await this.#engine.ask(request));
      this.#known.set(key, dart);
      darts.push(dart);
      if (dart.finished) {
        return { darts };
      }
      const { score, darts_left, visit_start, opened } = dart;
      state = { ...start, score, darts_left, visit_start, opened };
    }
    return { darts, state };
  }
}

/** The darts of the visit in hand, or of the one that has just ended. */
export function lastVisit(darts: DartsThrowAnswer[]): DartsThrowAnswer[] {
  const endings = darts.slice(0, -1).map((dart) => dart.visit_over);
  return darts.slice(endings.lastIndexOf(true) + 1);
}
