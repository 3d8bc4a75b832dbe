/** The match at the board, and all that can be done to it. */
import type { DartsMatchAnswer } from "#outs";
import { useActions, useWork } from "../../engine/use-answer.js";
import { useRecord } from "../../state/use-record.js";
import { rulesOf } from "../rules.js";
import { bedOf, type Landing } from "../scoring.js";
import {
  GAME,
  legWinner,
  newId,
  soundStanding,
  standingOf,
  withDart,
  withTotal,
  type Game,
  type StoredMatch,
  type Visit,
} from "./game.js";
import { changeHistory, without } from "../history/history.js";

export type Scorer = ReturnType<typeof useScorer>;

export function useScorer() {
  const game = useRecord(GAME);
  const actions = useActions();
  const { match } = game.value;
  const standing = useWork(JSON.stringify(match), () => standingOf(match));

  /** The history holds this match for just as long as it is finished. */
  const file = (now: Game, isFinished: boolean): void => {
    if (!game.isGuest) {
      changeHistory((kept) =>
        isFinished ? [...without(kept, now.id), now] : without(kept, now.id),
      );
    }
  };

  /** Rejects, and changes nothing, if the engine finds fault with the match. */
  const replace = async (next: StoredMatch): Promise<void> => {
    const { winner } = await soundStanding(next);
    const { id, date, me } = game.latest();
    const now = { id: id || newId(), date: date || new Date().toISOString(), me, match: next };
    game.change(() => now);
    file(now, winner !== undefined);
  };

  /** What is entered after the winning dart is a slip of the finger, and is dropped. */
  const enter = (
    add: (now: StoredMatch, standing: DartsMatchAnswer) => Promise<StoredMatch> | StoredMatch,
  ): void => {
    actions.run(async () => {
      const now = game.latest().match;
      const before = await standingOf(now);
      if (legWinner(before) === undefined && before.winner === undefined) {
        await replace(await add(now, before));
      }
    });
  };

  const undo = (): void => {
    actions.run(async () => {
      const undone = game.latest();
      game.undo?.();
      const now = game.latest();
      if (now.id === undone.id || now.id === "") {
        const isFinished = now.id !== "" && (await standingOf(now.match)).winner !== undefined;
        file({ ...now, id: undone.id }, isFinished);
      }
    });
  };

  return {
    game,
    standing,
    actions,
    replace,
    undo: game.undo && undo,
    dart: (landing: Landing): void => {
      enter(async (now, before) => withDart(now, before, await bedOf(landing, rulesOf(now))));
    },
    total: (visit: Visit): void => {
      enter((now, before) => withTotal(now, before, visit));
    },
    nextLeg: (): void => {
      actions.run(async () => {
        const now = game.latest().match;
        const before = await standingOf(now);
        if (legWinner(before) !== undefined) {
          await replace({
            ...now,
            played: [...now.played, { starter: before.starter, visits: [] }],
          });
        }
      });
    },
    begin: async (next: StoredMatch): Promise<void> => {
      await soundStanding(next);
      game.change(() => ({ ...GAME.initial, id: newId(), match: next }));
    },
  };
}
