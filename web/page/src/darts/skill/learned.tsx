/** The skill that the kept matches show. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { DartsFitAnswer, Match } from "#outs";
import { dartsStudy } from "../../engine/engines.js";
import { faultWords, pageWords } from "../../engine/faults.js";
import { useAnswer } from "../../engine/use-answer.js";
import { own } from "../../state/store.js";
import { useRecord } from "../../state/use-record.js";
import { plural } from "../../ui/format.js";
import { classes, Hint, Panel, Problem } from "../../ui/layout.js";
import { Working } from "../../ui/working.js";
import { HISTORY } from "../history/history.js";
import type { Game } from "../match/game.js";
import { PLAYER, playerWith, type Player } from "../player.js";

/** Older matches say less about how the player throws today. */
const MOST_MATCHES = 30;

/** About 95 in 100 estimates lie within this many standard errors of the truth. */
const STANDARD_ERRORS = 2;

/** The user may have gone by another name in each match. */
function asMine({ match, me }: Game): Match {
  const players = match.players.map(({ start }, who) => ({
    start,
    name: who === me ? "me" : `player ${who}`,
  }));
  return { ...match, players } as Match;
}

function learnedPlayer({ skill, match_average }: DartsFitAnswer, learned_from: string): Player {
  return playerWith({
    source: "matches",
    match_average: match_average.toFixed(0),
    skill,
    learned_from,
  });
}

/** Keeps the skill up with the matches, unless the user has chosen a figure or their practice. */
export function useLearning(isShown = false) {
  const games = useRecord(HISTORY)
    .value.filter(({ me }) => me !== undefined)
    .slice(-MOST_MATCHES);
  const { source, learned_from } = own.get(PLAYER);
  const basis = games.map(({ id, me }) => `${id}:${me ?? ""}`).join();
  const isDue = (source === "matches" || source === "example") && learned_from !== basis;
  const fit = useAnswer(
    dartsStudy,
    games.length > 0 &&
      (isDue || isShown) && { ask: "darts.fit", matches: games.map(asMine), player: "me" },
  );
  const { fresh } = fit;
  useLayoutEffect(() => {
    if (isDue && fresh) {
      own.change(PLAYER, () => learnedPlayer(fresh, basis), { quiet: true });
    }
  }, [isDue, fresh, basis]);
  return { fit, matches: games.length, basis, isInUse: source === "matches" };
}

export function LearnedPanel(): VNode {
  const { fit, matches, basis, isInUse } = useLearning(true);
  const { shown, fresh } = fit;
  const use = (): void => {
    if (fresh) {
      own.change(PLAYER, () => learnedPlayer(fresh, basis));
    }
  };
  return (
    <Panel title="From your matches">
      {matches === 0 ? (
        <Hint>Finish a match, or import your app's, and your skill is learned from it.</Hint>
      ) : (
        <>
          <p class={classes("learned", !fresh && "stale")} role="status">
            {shown && (
              <>
                You throw like a player with a match average of{" "}
                <strong>{shown.match_average.toFixed(0)}</strong>, give or take{" "}
                {Math.max(1, STANDARD_ERRORS * shown.match_average_error).toFixed(0)}. That is from{" "}
                {plural(shown.darts, "dart")} in{" "}
                {matches === 1 ? "one match" : `${matches} matches`}.
              </>
            )}
          </p>
          <button type="button" class="primary" disabled={isInUse || !fresh} onClick={use}>
            {isInUse ? "The advice follows your matches" : "Follow my matches"}
          </button>
          <Problem>{faultWords(fit.error)}</Problem>
          <Working label="Learning" work={fit} />
          {fresh?.warnings.map((warning) => (
            <Hint key={warning}>{pageWords(warning)}</Hint>
          ))}
        </>
      )}
    </Panel>
  );
}
