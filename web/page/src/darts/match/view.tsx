/** The scorer: a real match, with advice for whoever is to throw. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DartsMatchAnswer, Duellist, MeasuredSkill } from "#outs";
import { faultWords } from "../../engine/faults.js";
import { useRecord } from "../../state/use-record.js";
import { Toggle } from "../../ui/fields.js";
import { listed } from "../../ui/format.js";
import { Problem } from "../../ui/layout.js";
import { Working } from "../../ui/working.js";
import { AdviceBox, DartsInHand, GameShot, LikelyResults, NoAdvice } from "../advice-box.js";
import { Dartboard } from "../dartboard.js";
import { Keypad } from "../keypad.js";
import { PLAYER, playerWords, rivalWith, useScatter } from "../player.js";
import { needsOpening, RULES, rulesOf, tasteOf, tasteWords } from "../rules.js";
import { SettingsButton } from "../settings-line.js";
import { FirstQuestion } from "../skill/first-question.js";
import { useLearning } from "../skill/learned.js";
import { useAdvice, type Situation } from "../use-advice.js";
import { BY_TOTAL, formatWords, legWinner, nameOf, type StoredMatch } from "./game.js";
import { ScoreSheet, visitWords } from "./score-sheet.js";
import { Scoreboard } from "./scoreboard.js";
import { MatchSetup } from "./setup.js";
import { TotalPad } from "./total-pad.js";
import { useScorer, type Scorer } from "./use-scorer.js";

function situationOf(
  match: StoredMatch,
  standing: DartsMatchAnswer | undefined,
  skills: (MeasuredSkill | undefined)[],
): Pick<Situation, "visit" | "legStart"> {
  const [first, second] = match.players.map(({ start = match.start ?? 501 }, who) => {
    const skill = skills[who];
    return skill && { skill, score: start, opened: !needsOpening(match) };
  });
  const legStart: Situation["legStart"] = first && second && [first, second];
  if (typeof standing?.to_throw !== "number" || legWinner(standing) !== undefined) {
    return { legStart };
  }
  const [thrower, rival] = [standing.to_throw, 1 - standing.to_throw].map(
    (who): Duellist | undefined => {
      const [skill, player] = [skills[who], standing.players[who]];
      return skill && player && { skill, score: player.score, opened: player.opened };
    },
  );
  const { darts_left, visit_start = 0 } = standing;
  return { legStart, visit: thrower && { thrower, rival, darts_left, visit_start } };
}

export function MatchView(): VNode {
  const scorer = useScorer();
  const byTotal = useRecord(BY_TOTAL);
  const player = useRecord(PLAYER).value;
  const taste = useRecord(RULES).value;
  const [isSettingUp, setSettingUp] = useState(false);
  useLearning();

  const { match } = scorer.game.value;
  const { shown: standing, fresh } = scorer.standing;
  const opponent = rivalWith(String(match.players[1]?.skill?.match_average ?? ""));
  const mine = useScatter(player);
  const theirs = useScatter(opponent);
  const isOver = standing !== undefined && legWinner(standing) !== undefined;
  const advising = useAdvice({
    rules: rulesOf(match),
    taste: tasteOf(standing?.to_throw === 0 ? taste : RULES.initial),
    ...situationOf(match, fresh, [mine.skill, opponent ? theirs.skill : mine.skill]),
    isOver,
  });
  const failed = [scorer.standing, mine.work, theirs.work, advising.advice].find(
    ({ error }) => error,
  );
  const slip = faultWords(scorer.actions.error);
  const hit = (bed: string): void => {
    scorer.dart({ hit: bed });
  };
  const setUp = (): void => {
    setSettingUp(true);
  };
  const words = listed(
    formatWords(match),
    playerWords(player),
    match.players.length > 1 && `against ${opponent ? opponent.match_average : "an equal"}`,
    tasteWords(taste, match.players.length > 1),
  );
  const lastVisit = standing?.legs.at(-1)?.visits.at(-1);
  return (
    <div class="play">
      <FirstQuestion />
      <SettingsButton words={words} onClick={setUp} />
      {isSettingUp && <MatchSetup scorer={scorer} onClose={() => setSettingUp(false)} />}
      <div class="at-hand">
        <section class="panel call" aria-label="Score and advice">
          <Scoreboard match={match} standing={standing} />
          {failed || slip ? (
            <NoAdvice>
              <Problem>{slip ? `${slip} Nothing was entered.` : faultWords(failed?.error)}</Problem>
              {failed && <Working label="The advice" work={failed} />}
            </NoAdvice>
          ) : isOver ? (
            <LegOver scorer={scorer} standing={standing} setUp={setUp} />
          ) : (
            <AdviceBox advising={advising}>
              <p class="visit">
                {lastVisit
                  ? `${nameOf(match, lastVisit.player)}: ${visitWords(lastVisit)}`
                  : "Game on."}
              </p>
              <span class="hand">
                <DartsInHand count={standing?.darts_left ?? 3} />
              </span>
            </AdviceBox>
          )}
        </section>
        <LikelyResults
          advice={isOver ? undefined : advising.advice.shown}
          onHit={hit}
          undo={scorer.undo}
        />
      </div>
      {byTotal.value ? (
        <TotalPad left={standing?.visit_start} onTotal={scorer.total} />
      ) : (
        <Keypad onHit={hit} />
      )}
      <div class="row">
        <Toggle on={byTotal.value} onChange={(on) => byTotal.change(() => on, { quiet: true })}>
          By visit total
        </Toggle>
        <button type="button" onClick={setUp}>
          New match
        </button>
      </div>
      <Dartboard
        svg={advising.svg}
        stale={advising.svgIsStale}
        onTap={(at) => scorer.dart({ at })}
      />
      <div class="stack">
        <Problem>{faultWords(advising.duel.error)}</Problem>
        <Working label="Solving the duel" work={advising.duel} />
        {standing && <ScoreSheet scorer={scorer} standing={standing} />}
      </div>
    </div>
  );
}

function LegOver(props: { scorer: Scorer; standing: DartsMatchAnswer; setUp: () => void }): VNode {
  const { scorer, standing } = props;
  const { id, match } = scorer.game.value;
  const isFinished = standing.winner !== undefined;
  return (
    <GameShot>
      <p class="won-by">
        {isFinished ? "The match" : "The leg"} goes to {nameOf(match, legWinner(standing) ?? 0)}.
      </p>
      <div class="row">
        {isFinished && !scorer.game.isGuest && (
          <a class="button primary" href={`#darts/history/${id}`}>
            See the review
          </a>
        )}
        <button
          type="button"
          class={isFinished ? "" : "primary"}
          onClick={isFinished ? props.setUp : scorer.nextLeg}
        >
          {isFinished ? "Play again" : "Next leg"}
        </button>
      </div>
    </GameShot>
  );
}
