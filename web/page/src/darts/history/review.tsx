/** One match: the figures, each leg's chances visit by visit, and where it turned. */
import type { VNode } from "preact";
import type { DartsReviewAnswer, Match, ScoredLeg, ScoredPlayer, ScoredVisit } from "#outs";
import { dartsStudy } from "../../engine/engines.js";
import { faultWords, pageWords } from "../../engine/faults.js";
import { useAnswer, useWork } from "../../engine/use-answer.js";
import { notify } from "../../shell/notices.js";
import { listed, percent } from "../../ui/format.js";
import { Fold, Hint, Panel, Problem, Row } from "../../ui/layout.js";
import { Working } from "../../ui/working.js";
import { bedLabel } from "../bed-label.js";
import { formatWords, nameOf, standingOf, type Game, type StoredMatch } from "../match/game.js";
import { visitWords } from "../match/score-sheet.js";
import { changeHistory, without } from "./history.js";

type Leg = ScoredLeg<ScoredVisit & { win?: number }>;

const MOST_LESSONS = 3;

const FIGURES: [string, (player: ScoredPlayer) => string | number][] = [
  ["Legs", ({ legs_won }) => legs_won],
  ["Average", ({ average }) => average.toFixed(1)],
  ["First nine", ({ first_nine }) => first_nine.toFixed(1)],
  [
    "Doubles",
    ({ doubles_hit, doubles_thrown }) =>
      doubles_thrown === null ? doubles_hit : `${doubles_hit} of ${doubles_thrown}`,
  ],
  ["Highest finish", ({ highest_finish }) => highest_finish || "–"],
];

export function dateWords(date: string): string {
  const day = new Date(date);
  return Number.isNaN(day.getTime())
    ? date
    : day.toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** With no skills given, each player's is fitted to this match. */
function asThrown(match: StoredMatch): Match {
  return { ...match, players: match.players.map(({ name, start }) => ({ name, start })) } as Match;
}

export function Review({ game: { id, date, match } }: { game: Game }): VNode {
  const standing = useWork(id, () => standingOf(match));
  const review = useAnswer(
    dartsStudy,
    match.players.length === 2 && { ask: "darts.review", match: asThrown(match) },
  );
  const legs: Leg[] = (review.fresh ?? standing.fresh)?.legs ?? [];
  const forget = (): void => {
    notify(
      "The match is deleted.",
      changeHistory((kept) => without(kept, id)),
    );
    location.hash = "#darts/history";
  };
  return (
    <div class="columns">
      <div class="stack">
        <Panel title="The match">
          <Hint>{listed(dateWords(date), formatWords(match))}</Hint>
          <table class="figures-table">
            <thead>
              <tr>
                <td />
                {match.players.map((_, who) => (
                  <th key={who} scope="col">
                    {nameOf(match, who)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {FIGURES.map(([title, figure]) => (
                <tr key={title}>
                  <th scope="row">{title}</th>
                  {standing.fresh?.players.map((player, who) => (
                    <td key={who}>{figure(player)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <Row>
            <a class="button" href="#darts/history">
              All matches
            </a>
            <button type="button" onClick={forget}>
              Delete it
            </button>
          </Row>
          <Problem>{faultWords(standing.error ?? review.error)}</Problem>
          <Working label="Reviewing" work={review} />
        </Panel>
        {review.fresh && <Lessons match={match} review={review.fresh} />}
      </div>
      <Panel title="Leg by leg">
        {review.fresh && (
          <Hint>
            The line is the chance that {nameOf(match, 0)} had to win the leg, as both threw in this
            match.
          </Hint>
        )}
        {legs.map((leg, place) => (
          <LegReview key={place} match={match} leg={leg} number={place + 1} />
        ))}
      </Panel>
    </div>
  );
}

function Lessons({ match, review }: { match: StoredMatch; review: DartsReviewAnswer }): VNode {
  const swings = [...review.swings].sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
  const points = (change: number): string => `${Math.abs(100 * change).toFixed(0)} points`;
  return (
    <>
      <Panel title="Where it turned" class="lessons">
        {swings.slice(0, MOST_LESSONS).map(({ leg, player, score, points: scored, change }) => (
          <p key={leg}>
            Leg {leg}: <strong>{nameOf(match, player)}</strong> scored {scored} from {score}, and
            the chance of the leg {change > 0 ? "rose" : "fell"} by {points(change)}.
          </p>
        ))}
        {review.choices
          .slice(0, MOST_LESSONS)
          .map(({ leg, player, score, bed, best, cost }, place) => (
            <p key={place}>
              Leg {leg}: <strong>{nameOf(match, player)}</strong> went for {bedLabel(bed)} on{" "}
              {score}. {bedLabel(best)} gives {percent(cost)} more to win.
            </p>
          ))}
      </Panel>
      <Panel title="What to practise">
        {review.players.map(({ practice: { scoring, doubles } }, who) => (
          <p key={who}>
            <strong>{nameOf(match, who)}</strong>: a tenth less scatter would win{" "}
            {scoring.legs.toFixed(2)} more legs of such a match in scoring, and{" "}
            {doubles.legs.toFixed(2)} at the doubles.
          </p>
        ))}
        {review.warnings.map((warning) => (
          <Hint key={warning}>{pageWords(warning)}</Hint>
        ))}
      </Panel>
    </>
  );
}

function LegReview({
  match,
  leg,
  number,
}: {
  match: StoredMatch;
  leg: Leg;
  number: number;
}): VNode {
  const chances = leg.visits.flatMap(({ win }) => win ?? []);
  const points = [...chances, ...(leg.winner === null ? [] : [Number(leg.winner === 0)])].map(
    (chance, place, all) =>
      `${(100 * place) / Math.max(1, all.length - 1)},${1 + 18 * (1 - chance)}`,
  );
  const title = (
    <>
      Leg {number}
      {leg.winner !== null && `: ${nameOf(match, leg.winner)}`}
      {chances.length > 0 && (
        <svg class="spark" viewBox="0 0 100 20" aria-hidden="true">
          <line x2="100" y1="10" y2="10" />
          <polyline points={points.join(" ")} />
        </svg>
      )}
    </>
  );
  return (
    <Fold class="leg" title={title}>
      <table class="figures-table">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Visit</th>
            <th scope="col">Left</th>
            {chances.length > 0 && <th scope="col">Chance before</th>}
          </tr>
        </thead>
        <tbody>
          {leg.visits.map((visit, place) => (
            <tr key={place}>
              <td>{nameOf(match, visit.player)}</td>
              <td>{visitWords(visit)}</td>
              <td>{visit.left}</td>
              {visit.win !== undefined && <td>{percent(visit.win, 0)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </Fold>
  );
}
