/** Advice from any score, dart by dart, with nobody keeping a match. */
import type { VNode } from "preact";
import type { DartsThrowAnswer } from "#outs";
import { faultWords, locate } from "../../engine/faults.js";
import { useActions, useWork } from "../../engine/use-answer.js";
import { bind, useRecord, type Held } from "../../state/use-record.js";
import { NumberField, Toggle } from "../../ui/fields.js";
import { listed, plural } from "../../ui/format.js";
import { Hint, Problem, Row } from "../../ui/layout.js";
import { SheetButton } from "../../ui/sheet.js";
import { Working } from "../../ui/working.js";
import {
  AdviceBox,
  DartsInHand,
  GameShot,
  LikelyResults,
  NoAdvice,
  OtherAims,
} from "../advice-box.js";
import { bedLabel } from "../bed-label.js";
import { Dartboard } from "../dartboard.js";
import { Keypad } from "../keypad.js";
import { PLAYER, playerWith, playerWords, rivalWith, useScatter, type Player } from "../player.js";
import { needsOpening, RULES, rulesOf, rulesWords, tasteOf, tasteWords } from "../rules.js";
import { bedOf, type Landing } from "../scoring.js";
import { SettingsLine } from "../settings-line.js";
import { FirstQuestion } from "../skill/first-question.js";
import { useAdvice } from "../use-advice.js";
import {
  firstTurn,
  hasOpened,
  lastVisit,
  LEG,
  newLeg,
  restatedAt,
  standingOf,
  type Leg,
  type Turn,
} from "./leg.js";

const STARTS = ["101", "170", "301", "501", "701", "1001"];

function opponentOf({ against_match_average, against_average }: Leg): Player | undefined {
  const older = against_average
    ? playerWith({ source: "typed", average: against_average })
    : undefined;
  return rivalWith(against_match_average) ?? older;
}

/** All that the engine has to say about the leg. */
function useLeg(leg: Leg) {
  const settings = useRecord(RULES).value;
  const rules = rulesOf(settings);
  const opponent = opponentOf(leg);
  const mine = useScatter(useRecord(PLAYER).value);
  const theirs = useScatter(opponent);
  const standing = useWork(JSON.stringify([leg, rules]), () => standingOf(leg, rules));
  const { skill } = mine;
  const theirSkill = opponent ? theirs.skill : skill;
  const against = leg.against.trim();
  const rival =
    against && theirSkill
      ? { skill: theirSkill, score: against, opened: hasOpened(against, leg.against_opened, rules) }
      : undefined;
  const first = firstTurn(leg, rules);
  const turn = standing.fresh?.turn;
  const advising = useAdvice({
    rules,
    taste: tasteOf(settings),
    visit: skill &&
      turn && {
        thrower: { skill, score: turn.score, opened: turn.opened },
        rival,
        darts_left: turn.darts_left,
        visit_start: turn.visit_start,
      },
    legStart: skill && rival && [{ skill, score: first.visit_start, opened: first.opened }, rival],
    isOver: standing.shown !== undefined && !standing.shown.turn,
  });
  return { settings, rules, opponent, mine, theirs, standing, advising };
}

export function AdviceView(): VNode {
  const leg = useRecord(LEG);
  const player = useRecord(PLAYER).value;
  const { settings, rules, opponent, mine, theirs, standing, advising } = useLeg(leg.value);
  const { advice, duel } = advising;
  const actions = useActions();
  const { darts = [], turn } = standing.shown ?? {};
  const isWon = standing.shown !== undefined && !turn;
  const isDuel = leg.value.against.trim() !== "";

  const enter = (landing: Landing): void => {
    actions.run(async () => {
      const hit = await bedOf(landing, rules);
      if ((await standingOf(leg.latest(), rules)).turn) {
        leg.change((old) => ({ ...old, thrown: [...old.thrown, hit] }));
      }
    });
  };
  const hit = (bed: string): void => {
    enter({ hit: bed });
  };
  const correct = (part: Partial<Leg>, typing?: string): void => {
    leg.change((old) => ({ ...restatedAt(old, turn), ...part }), { typing });
  };

  const failed = [mine.work, standing, advice].find(({ error }) => error);
  const faults = locate(failed?.error, { score: "score", visit: "visit_start" });
  const rivalFault = locate(duel.error, { against: "players.1.score" }).against;
  const words = listed(
    playerWords(player),
    isDuel && `against ${opponent ? playerWords(opponent) : "an equal"}`,
    rulesWords(settings),
    tasteWords(settings, isDuel),
  );
  return (
    <div class="play">
      <FirstQuestion />
      <SettingsLine words={words}>
        <OpponentSettings leg={leg} fault={faultWords(theirs.work.error)} />
      </SettingsLine>
      <div class="at-hand">
        <section class="panel call" aria-label="Score and advice">
          <div class="scores">
            <NumberField
              label="Your score"
              value={
                leg.value.thrown.length > 0 && standing.shown
                  ? String(turn?.score ?? 0)
                  : leg.value.score
              }
              onChange={(score) => correct({ score, opened: undefined }, "score")}
              fault={faults.score ?? faults.visit}
            />
            <NumberField
              label="Opponent"
              placeholder="–"
              value={leg.value.against}
              onChange={(against) => {
                leg.change((old) => ({ ...old, against, against_opened: undefined }), {
                  typing: "against",
                });
              }}
              fault={rivalFault ?? (isDuel ? faultWords(theirs.work.error) : undefined)}
            />
            <NewLeg leg={leg} />
          </div>
          {failed ? (
            <NoAdvice>
              <Problem>{faults.general}</Problem>
              <Working label="The advice" work={failed} />
            </NoAdvice>
          ) : isWon ? (
            <GameShot>
              <p class="where">Out in {plural(darts.length, "dart")}.</p>
              <VisitLine darts={darts} />
            </GameShot>
          ) : (
            <AdviceBox advising={advising}>
              <VisitLine darts={darts} />
            </AdviceBox>
          )}
          {turn && !failed && <HandButton turn={turn} correct={correct} />}
        </section>
        <LikelyResults advice={isWon ? undefined : advice.shown} onHit={hit} undo={leg.undo} />
      </div>
      <Keypad onHit={hit} />
      {needsOpening(rules) && (
        <Row>
          <Toggle on={turn?.opened ?? true} onChange={(opened) => correct({ opened, scored: 0 })}>
            I have opened
          </Toggle>
          {isDuel && (
            <Toggle
              on={hasOpened(leg.value.against, leg.value.against_opened, rules)}
              onChange={(against_opened) => leg.change((old) => ({ ...old, against_opened }))}
            >
              They have opened
            </Toggle>
          )}
        </Row>
      )}
      <Dartboard svg={advising.svg} stale={advising.svgIsStale} onTap={(at) => enter({ at })} />
      <div class="stack">
        <Problem>{!failed && !rivalFault && faultWords(actions.error ?? duel.error)}</Problem>
        <Working label="Solving the duel" work={duel} />
        {advice.shown && !isWon && <OtherAims advice={advice.shown} stale={!advice.fresh} />}
      </div>
    </div>
  );
}

function VisitLine({ darts }: { darts: DartsThrowAnswer[] }): VNode {
  const last = darts.at(-1);
  const beds = lastVisit(darts).map(({ bed }) => bedLabel(bed));
  return (
    <p class="visit">
      {last
        ? `${last.visit_over ? "Last" : "This"} visit: ${beds.join(", ")} `
        : "Enter each dart below."}
      {last?.bust && <strong class="bust">Bust</strong>}
    </p>
  );
}

/** Shows the darts in hand. A tap takes one away, and from one goes back to three. */
function HandButton({
  turn,
  correct,
}: {
  turn: Turn;
  correct: (part: Partial<Leg>) => void;
}): VNode {
  const words = `${plural(turn.darts_left, "dart")} in hand: change that`;
  const next =
    turn.darts_left > 1 ? { darts_left: turn.darts_left - 1 } : { darts_left: 3, scored: 0 };
  return (
    <button
      type="button"
      class="hand"
      title={words}
      aria-label={words}
      onClick={() => correct(next)}
    >
      <DartsInHand count={turn.darts_left} />
    </button>
  );
}

function NewLeg({ leg }: { leg: Held<Leg> }): VNode {
  return (
    <SheetButton label="New leg" title="A new leg from" closeLabel="Close">
      {(close) => (
        <>
          <div class="choices">
            {STARTS.map((start) => (
              <button
                key={start}
                type="button"
                onClick={() => {
                  leg.change((old) => newLeg(old, start));
                  close();
                }}
              >
                {start}
              </button>
            ))}
          </div>
          <Hint>For any other start, choose one of these and type over your score.</Hint>
        </>
      )}
    </SheetButton>
  );
}

function OpponentSettings({ leg, fault }: { leg: Held<Leg>; fault: string | undefined }): VNode {
  return (
    <NumberField
      label="Opponent's match average"
      decimal
      placeholder={
        leg.value.against_average ? `${leg.value.against_average} over whole legs` : "as yours"
      }
      {...bind(leg, "against_match_average")}
      fault={fault}
    />
  );
}
