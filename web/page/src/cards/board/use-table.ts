/** The board as it stands after the moves made, and the ways to change it. */
import { useState } from "preact/hooks";
import type { CardsPlayAnswer, Move, PlayOutcome } from "#outs";
import { cardsRules } from "../../engine/engines.js";
import { useActions, useWork } from "../../engine/use-answer.js";
import { useRecord } from "../../state/use-record.js";
import {
  asked,
  BOARD,
  openEnded,
  type Board,
  type Position,
  type Side,
  type Who,
} from "./position.js";

/** A move that waits for the user to say which way chance went. */
export interface Fork {
  move: Move;
  words: string;
  outcomes: PlayOutcome[];
}

export type Table = ReturnType<typeof useTable>;

function played(position: Position, line: Board["line"]): Promise<CardsPlayAnswer> {
  return cardsRules.ask({ ask: "cards.play", ...asked(position), line: openEnded(line) });
}

export function useTable() {
  const board = useRecord(BOARD);
  const { position, line } = board.value;
  const actions = useActions();
  const [fork, setFork] = useState<Fork>();
  const play = useWork(JSON.stringify([position, line]), async () => {
    const { outcomes, unmodelled } = await played(position, line);
    const outcome = outcomes[(line.at(-1)?.outcome ?? 1) - 1];
    return outcome && { ...outcome, unmodelled };
  });

  const sidesOf = (outcome: PlayOutcome | undefined): Position | undefined =>
    outcome && ({ ...position, you: outcome.you, enemy: outcome.enemy } as Position);
  const isOpen = play.fresh && !play.fresh.result && !play.fresh.offer;
  /**
   * The position to ask about and to edit. Until a move is made it is the one that was typed, where
   * a number that was left out follows the auras.
   */
  const now = line.length === 0 ? position : isOpen ? sidesOf(play.fresh) : undefined;

  const edit = (change: (old: Position) => Position, typing?: string): void => {
    board.change(
      (old) => {
        const from = old.line.length === 0 ? old.position : now;
        return from ? { ...old, position: change(from), line: [] } : old;
      },
      { typing },
    );
  };

  const add = (move: Move, words: string, outcomes: PlayOutcome[], place: number): void => {
    const told = [words, outcomes[place]?.words].filter(Boolean).join(": ");
    const made = outcomes.length > 1 ? { ...move, outcome: place + 1 } : { ...move };
    board.change((old) => ({ ...old, line: [...old.line, made], told: [...old.told, told] }));
  };

  return {
    board,
    play,
    now,
    /** What to draw, with every number filled in where the engine could. */
    shown: sidesOf(play.shown) ?? position,
    error: play.error ?? actions.error,
    fork,
    edit,
    editSide: (who: Who, change: (old: Side) => Side, typing?: string): void => {
      edit((old) => ({ ...old, [who]: change(old[who]) }), typing);
    },
    /** A move is meant for the board that was on show, so a second tap on it is dropped. */
    move: (move: Move, words: string): void => {
      actions.run(async () => {
        const { outcomes } = await played(position, [...line, { ...move }]);
        if (board.latest() !== board.value) {
          return;
        }
        if (outcomes.length > 1) {
          setFork({ move, words, outcomes });
        } else {
          add(move, words, outcomes, 0);
        }
      });
    },
    /** With no `place`, the move is not made. */
    settle: (place?: number): void => {
      setFork(undefined);
      if (fork && place !== undefined) {
        add(fork.move, fork.words, fork.outcomes, place);
      }
    },
  };
}
