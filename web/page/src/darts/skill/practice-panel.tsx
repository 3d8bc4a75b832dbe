/** Fits the player's skill to practice darts, tapped where they landed. */
import type { VNode } from "preact";
import * as v from "valibot";
import type { DartsFitAnswer, FitModel } from "#outs";
import { dartsRules, dartsStudy } from "../../engine/engines.js";
import { faultWords, pageWords } from "../../engine/faults.js";
import { useAnswer } from "../../engine/use-answer.js";
import { checked, type RecordKind } from "../../state/record.js";
import { bind, useRecord } from "../../state/use-record.js";
import { Choice, type Options } from "../../ui/fields.js";
import { plural } from "../../ui/format.js";
import { classes, Fold, Hint, Panel, Problem, Row, UndoButton } from "../../ui/layout.js";
import { Working } from "../../ui/working.js";
import { bedLabel } from "../bed-label.js";
import { Dartboard } from "../dartboard.js";
import { Keypad } from "../keypad.js";
import { PLAYER, playerWith } from "../player.js";
import type { Landing } from "../scoring.js";

const Throws = v.array(
  v.object({
    target: v.string(),
    hit: v.optional(v.string()),
    at: v.optional(v.tuple([v.number(), v.number()])),
  }),
);
const Practice = v.object({ target: v.string(), model: v.string(), throws: Throws });

export const PRACTICE: RecordKind<v.InferOutput<typeof Practice>> = {
  name: "darts.practice",
  shape: Practice,
  initial: { target: "T20", model: "round", throws: [] },
  fromStorage1(stored) {
    const throws = checked(Throws, stored("practice"));
    return throws && { target: throws.at(-1)?.target ?? "T20", model: "round", throws };
  },
};

const LEAST_DARTS = 6;
const TARGETS: Options = ["T20", "T19", "T18", "DB", "D20", "D16", "D10", "D8"].map((bed) => [
  bed,
  bedLabel(bed),
]);
const MODELS: Options = [
  ["round", "Round"],
  ["full", "Oval, with a lean"],
  ["beds", "By target"],
];

export function PracticePanel(): VNode {
  const practice = useRecord(PRACTICE);
  const player = useRecord(PLAYER);
  const { target, model, throws } = practice.value;
  const marks = throws.flatMap((dart) => (dart.at && dart.target === target ? [dart.at] : []));
  const board = useAnswer(dartsRules, { ask: "darts.board", render: "svg", target, marks });
  const isEnough = throws.length >= LEAST_DARTS;
  const fit = useAnswer(
    dartsStudy,
    isEnough && { ask: "darts.fit", throws, model: model as FitModel },
  );
  const add = (landing: Landing): void => {
    const place = "at" in landing ? { at: [...landing.at] as [number, number] } : landing;
    practice.change((old) => ({ ...old, throws: [...old.throws, { target, ...place }] }));
  };
  const use = (): void => {
    player.change(() => playerWith({ source: "practice", skill: fit.fresh?.skill }));
    location.hash = "#darts/advice";
  };
  return (
    <Panel title="From practice darts" class="practice">
      <Hint>
        Throw at the middle of one bed, and tap where each dart lands. Thirty make a fair start.
      </Hint>
      <Row>
        <Choice label="Aiming at" options={TARGETS} {...bind(practice, "target")} />
        <Choice label="Scatter" options={MODELS} {...bind(practice, "model")} />
      </Row>
      <div class="spread tally">
        <p class="fit" role="status">
          <strong>{plural(throws.length, "dart")}</strong>
          {isEnough ? (
            <span class={classes(!fit.fresh && "stale")}>{fit.shown && fitWords(fit.shown)}</span>
          ) : (
            ` so far. The fit starts at ${LEAST_DARTS}.`
          )}
        </p>
        <UndoButton undo={practice.undo} />
      </div>
      <Dartboard svg={board.shown?.rendered} stale={!board.fresh} onTap={(at) => add({ at })} />
      <Row>
        <button type="button" class="primary" disabled={!fit.fresh} onClick={use}>
          Play with this skill
        </button>
        <button type="button" onClick={() => practice.change((old) => ({ ...old, throws: [] }))}>
          Start over
        </button>
      </Row>
      <Fold title="Enter beds with keys">
        <Keypad onHit={(hit) => add({ hit })} />
      </Fold>
      <Problem>{faultWords(board.error ?? fit.error)}</Problem>
      <Working label="Fitting" work={board.error ? board : fit} />
      {fit.fresh?.warnings.map((warning) => (
        <Hint key={warning}>{pageWords(warning)}</Hint>
      ))}
    </Panel>
  );
}

function fitWords({ skill, standard_error: error, match_average }: DartsFitAnswer): string {
  const scatter =
    skill.sigma === undefined
      ? ""
      : `, with a scatter of ${skill.sigma.toFixed(0)} ± ${(error.sigma ?? 0).toFixed(0)} mm`;
  return `: a match average of about ${match_average.toFixed(0)}${scatter}.`;
}
