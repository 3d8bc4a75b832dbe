/** A Hearthstone board, its odds, and the turn played out move by move. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CardsLethalAnswer, CardsLethalRequest, PlayOutcome } from "#outs";
import { cardsOdds, cardsStudy } from "../../engine/engines.js";
import { faultWords } from "../../engine/faults.js";
import { useAnswer, type Work } from "../../engine/use-answer.js";
import { capitalised, listed } from "../../ui/format.js";
import { Hint, Panel, Problem, Row } from "../../ui/layout.js";
import { Working } from "../../ui/working.js";
import { useFacts } from "../facts.js";
import { OutsAndCurve, Plan, Ranking, SEARCH_MEGABYTES } from "../study.js";
import { Caveats, Verdict, VerdictBar } from "../verdict.js";
import { AddSheet } from "./add-cards.js";
import { SpotSheet } from "./editors.js";
import { ForkSheet, legalMoves, NextMove } from "./moves.js";
import {
  asked,
  boardAt,
  counterWords,
  EMPTY_POSITION,
  nameOf,
  type Entry,
  type Position,
} from "./position.js";
import { joinedPlan } from "./plan.js";
import { faultIn, isEmpty, isMadeBy, type Spot } from "./spot.js";
import { Tiles } from "./tiles.js";
import { useTable } from "./use-table.js";

const ENDINGS: Record<NonNullable<PlayOutcome["result"]>, [string, string]> = {
  win: ["Lethal", "The enemy hero is dead."],
  loss: ["Lost", "Your hero is dead."],
  over: ["Over", "The turn has ended with both heroes alive."],
};

/** All else that bears on the odds, and has no place on the table. */
function unseenWords({ you, enemy }: Position): string {
  const named = (what: string, cards: unknown): string =>
    Array.isArray(cards) && cards.length > 0
      ? `${what} ${(cards as Entry[]).map(nameOf).join(", ")}`
      : "";
  const counters = Object.entries(you.counters ?? {}).filter(([, count]) => Number(count) !== 0);
  return listed(
    Number(you.played) > 0 && `cards played ${Number(you.played)}`,
    Number(you.overload) > 0 && `overload ${Number(you.overload)}`,
    named("your Secrets and quests", you.secrets),
    named("on you", you.enchantments),
    named("on the enemy", enemy.enchantments),
    ...[...you.board, ...enemy.board].map((minion) =>
      named(`on ${nameOf(minion)}`, minion.enchantments),
    ),
    named("on top of the deck", you.top),
    named("at its bottom", you.bottom),
    ...counters.map(([name, count]) => `${counterWords(name)} ${count}`),
  );
}

export function BoardView(): VNode {
  const table = useTable();
  const { board, play, now, shown } = table;
  const [tapped, setTapped] = useState<{ spot: Spot; adds: boolean }>();
  const request =
    now && ({ ask: "cards.lethal", ...asked(now), max_megabytes: SEARCH_MEGABYTES } as const);
  const odds = useAnswer(cardsOdds, request && { ...request, plan: true });
  const factsOf = useFacts(Object.keys(shown.you.deck ?? {}));
  const nameOfKey = (key: string): string => factsOf(key)?.name ?? key;
  const moves = legalMoves(table);
  const fault = faultWords(table.error ?? odds.error);
  const { result, offer, by_chance: isRandom } = play.shown ?? {};
  const [figure, words] = result
    ? ENDINGS[result]
    : offer
      ? ["–", isRandom ? "Pick the random card that came." : "Pick the card that you discover."]
      : [];
  const unseen = unseenWords(shown);
  const close = (): void => {
    setTapped(undefined);
  };
  const Editor = tapped?.adds ? AddSheet : SpotSheet;
  return (
    <div class="cards">
      {figure ? (
        <VerdictBar figure={figure} undo={board.undo}>
          <p class="rest">{words}</p>
        </VerdictBar>
      ) : (
        <Verdict work={odds} fault={fault} undo={board.undo}>
          {capitalised(
            listed(
              shown.you.class,
              odds.shown && `${odds.shown.format} format`,
              unseen && "more below",
            ),
          )}
        </Verdict>
      )}
      <div class="position stack">
        <Tiles
          position={shown}
          unmodelled={play.shown?.unmodelled ?? []}
          canAct={(spot) => moves.some(({ move }) => isMadeBy(move, spot))}
          isFaulty={(spot) => faultIn(spot, table.error) !== undefined}
          onTap={(spot) => setTapped({ spot, adds: now !== undefined && isEmpty(shown, spot) })}
        />
        <NextMove table={table} odds={odds} />
        <Row>
          <button type="button" onClick={() => board.change(() => boardAt(EMPTY_POSITION))}>
            Clear the board
          </button>
        </Row>
        <Problem>{fault}</Problem>
        {unseen && <Hint>Also in force: {unseen}.</Hint>}
        {board.value.told.length > 0 && (
          <Panel title="So far">
            <ol class="told">
              {board.value.told.map((told, place) => (
                <li key={place}>{capitalised(told)}</li>
              ))}
            </ol>
          </Panel>
        )}
      </div>
      <div class="findings stack">
        <Working label="Searching" work={odds} />
        {!figure && odds.shown && (
          <>
            <Caveats work={odds} nameOf={nameOfKey} />
            {odds.shown.best && odds.shown.plan && (
              <Plan plan={joinedPlan(odds.shown.plan)} stale={!odds.fresh} />
            )}
            <FirstMoves request={request} odds={odds} />
            <OutsAndCurve
              request={request}
              odds={odds}
              hasCurve
              axis="Enemy health"
              nameOf={nameOfKey}
            />
          </>
        )}
      </div>
      {tapped && <Editor table={table} spot={tapped.spot} onClose={close} />}
      <ForkSheet table={table} />
    </div>
  );
}

function FirstMoves(props: {
  request: CardsLethalRequest | undefined;
  odds: Work<CardsLethalAnswer>;
}): VNode {
  const { request, odds } = props;
  const work = useAnswer(
    cardsStudy,
    odds.fresh?.exact && request && { ...request, moves: true, damage: true },
  );
  const { moves = [], damage } = (odds.shown?.exact ? work.shown : undefined) ?? {};
  return (
    <>
      {damage && (
        <Panel title="First moves" stale={!work.fresh}>
          <Hint>
            You can deal {damage.exact ? "" : "at least "}
            {damage.sure} for sure, and {damage.possible} with luck.
          </Hint>
          <Ranking
            rows={moves
              .filter(({ odds: chance, upper }) => (chance ?? upper) !== "0/1")
              .map((row) => [
                capitalised(row.words),
                row.odds ?? [row.lower ?? "0/1", row.upper ?? "1/1"],
              ])}
          />
        </Panel>
      )}
      <Working label="Ranking the moves" work={work} />
    </>
  );
}
