/** Stepping through a turn: the next move, any other, and what chance did. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CardsLethalAnswer, Move } from "#outs";
import type { Work } from "../../engine/use-answer.js";
import { Choice } from "../../ui/fields.js";
import { capitalised, percent, shareOf } from "../../ui/format.js";
import { classes, Hint } from "../../ui/layout.js";
import { PickList } from "../../ui/pick-list.js";
import { Sheet, SheetButton } from "../../ui/sheet.js";
import type { Table } from "./use-table.js";

export interface Worded {
  move: Move;
  words: string;
}

export function legalMoves({ play: { fresh } }: Table): Worded[] {
  return fresh?.legal.map((move, place) => ({ move, words: fresh.legal_words[place] ?? "" })) ?? [];
}

/** A minion can be played to any place, so the place is chosen apart from the move. */
export function MoveList({
  moves,
  table,
  onMade,
}: {
  moves: Worded[];
  table: Table;
  onMade: () => void;
}): VNode {
  const places = [...new Set(moves.flatMap(({ move }) => move.at ?? []))].sort();
  const [chosen, choose] = useState<number>();
  const at = chosen ?? places.at(-1);
  return (
    <>
      {places.length > 1 && (
        <Choice
          label="A minion's place, from the left"
          options={places.map((place) => [String(place), String(place)])}
          value={String(at)}
          onChange={(place) => choose(Number(place))}
        />
      )}
      {moves.length === 0 && <Hint>There is no such move now.</Hint>}
      <PickList
        choices={moves.filter(({ move }) => (move.at ?? at) === at)}
        wordsOf={({ words }) => words}
        onPick={({ move, words }) => {
          onMade();
          table.move(move, words);
        }}
      />
    </>
  );
}

export function ForkSheet({ table: { fork, settle } }: { table: Table }): VNode | null {
  return fork ? (
    <Sheet title="What happened?" closeLabel="Cancel" height="tall" onClose={() => settle()}>
      <Hint>{capitalised(fork.words)}.</Hint>
      <PickList
        choices={[...fork.outcomes.entries()]}
        wordsOf={([place, { words }]) => words || `Outcome ${place + 1}`}
        noteOf={([, { chance }]) => percent(shareOf(chance), 0)}
        onPick={([place]) => settle(place)}
      />
    </Sheet>
  ) : null;
}

/** The best move on one button, and every other behind a second. */
export function NextMove({ table, odds }: { table: Table; odds: Work<CardsLethalAnswer> }): VNode {
  const { best, best_words: words = "" } = (table.now && odds.shown) ?? {};
  const isReady = best !== undefined && odds.fresh !== undefined;
  const moves = legalMoves(table);
  const isOffer = table.play.fresh?.offer !== undefined;
  return (
    <div class="next-move">
      <button
        type="button"
        class="primary"
        aria-disabled={!isReady}
        onClick={() => {
          if (isReady) {
            table.move(best, words);
          }
        }}
      >
        <span>
          {best
            ? `Next: ${words}`
            : isOffer
              ? "Pick a card first"
              : odds.fresh?.exact
                ? "No winning move found"
                : "Next move"}
        </span>
      </button>
      <SheetButton
        label={isOffer ? "Pick a card" : "Another move"}
        class={classes(isOffer && "primary")}
        closeLabel="Cancel"
        height="tall"
      >
        {(close) => <MoveList moves={moves} table={table} onMade={close} />}
      </SheetButton>
    </div>
  );
}
