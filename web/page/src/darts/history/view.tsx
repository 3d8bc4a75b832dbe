/** The finished matches, the review of each, and the way to bring in an app's. */
import type { VNode } from "preact";
import { useWork } from "../../engine/use-answer.js";
import { useRecord } from "../../state/use-record.js";
import { listed } from "../../ui/format.js";
import { Hint, Paged, Panel } from "../../ui/layout.js";
import { nameOf, standingOf, type Game } from "../match/game.js";
import { LearnedPanel } from "../skill/learned.js";
import { HISTORY } from "./history.js";
import { ImportPanel } from "./import.js";
import { dateWords, Review } from "./review.js";

const MATCHES_A_PAGE = 10;

export function HistoryView({ item }: { item: string }): VNode {
  const history = useRecord(HISTORY);
  const chosen = history.value.find(({ id }) => id === item);
  return chosen ? (
    <Review game={chosen} />
  ) : (
    <div class="columns">
      <Panel title="Your matches">
        <Hint>
          {history.value.length > 0
            ? "Tap one for its review."
            : "Each match that you finish is kept here."}
        </Hint>

        <Paged items={[...history.value].reverse()} size={MATCHES_A_PAGE}>
          {(shown) => (
            <ol class="matches">
              {shown.map((game) => (
                <MatchRow key={game.id} game={game} />
              ))}
            </ol>
          )}
        </Paged>
      </Panel>
      <div class="stack">
        <ImportPanel />
        <LearnedPanel />
      </div>
    </div>
  );
}

function MatchRow({ game }: { game: Game }): VNode {
  const { id, date, me = 0, match } = game;
  const players = useWork(id, () => standingOf(match)).shown?.players;
  const result = players?.map(({ sets, legs_won }) => (match.sets === undefined ? legs_won : sets));
  return (
    <li>
      <a class="button" href={`#darts/history/${id}`}>
        <span>
          <span class="name">
            {match.players.map((_, who) => nameOf(match, who)).join(" and ")}
          </span>{" "}
          <small>
            {listed(dateWords(date), players && `average ${players[me]?.average.toFixed(1) ?? ""}`)}
          </small>
        </span>{" "}
        <strong>{result?.join("–")}</strong>
      </a>
    </li>
  );
}
