/** The advice in large type, the likely results as buttons, and the other aims. */
import type { ComponentChildren, VNode } from "preact";
import type { NextDart } from "#outs";
import { percent, plural } from "../ui/format.js";
import { classes, Figure, Hint, Panel, Spoken, UndoButton } from "../ui/layout.js";
import { bedLabel } from "./bed-label.js";
import type { Advice, Advising } from "./use-advice.js";

const LIKELY_PLACES = [0, 1, 2, 3];

/** A screen reader reads this out after each dart. `children` is its last line. */
export function AdviceBox(props: { advising: Advising; children: ComponentChildren }): VNode {
  const { advice, duel } = props.advising;
  const { shown } = advice;
  return (
    <div class={classes("advice", !advice.fresh && "stale")} role="status">
      {shown ? (
        <>
          <Spoken>{`${shown.score} left, ${plural(shown.darts_left, "dart")} in hand.`}</Spoken>
          <ol class="route">
            {shown.route?.map((bed, place) => (
              <li key={place}>{bedLabel(bed)}</li>
            ))}
          </ol>
          <p class="where">
            <strong>{shown.words}</strong>
            {shown.next?.[0]?.then === "bust"
              ? ": bust on purpose"
              : shown.where && `, ${shown.where}`}
          </p>
          <p class="figures">
            {shown.finish > 0 && <Figure value={percent(shown.finish, 0)}>out this visit</Figure>}
            {"win" in shown ? (
              <Figure value={percent(shown.win, 0)}>to win the leg</Figure>
            ) : (
              <Figure value={shown.expected.toFixed(1)}>
                visits to go{(duel.isWorking || duel.isCancelled) && ", alone"}
              </Figure>
            )}
          </p>
          {props.children}
        </>
      ) : (
        <p class="hint">Working out the advice…</p>
      )}
    </div>
  );
}

/** In the advice's place, so that nothing below it moves. */
export function GameShot({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="advice" role="status">
      <p class="route won">Game shot!</p>
      {children}
    </div>
  );
}

export function NoAdvice({ children }: { children: ComponentChildren }): VNode {
  return <div class="advice">{children}</div>;
}

export function DartsInHand({ count }: { count: number }): VNode {
  return (
    <span class="in-hand">
      {[3, 2, 1].map((place) => (
        <i key={place} class={classes(place > count && "thrown")} />
      ))}
    </span>
  );
}

interface ResultsProps {
  advice: Advice | undefined;
  onHit: (bed: string) => void;
  undo: (() => void) | undefined;
}

/** Each button keeps its place, even with no result to offer, so that a second tap does no harm. */
export function LikelyResults({ advice, onHit, undo }: ResultsProps): VNode {
  const outcome = ({ then, score }: NextDart): string =>
    ({ finished: "out", bust: "bust" })[then as string] ?? `${score} left`;
  return (
    <div class="results" role="group" aria-label="Likely results">
      {LIKELY_PLACES.map((place) => {
        const result = advice?.next?.[place];
        return result ? (
          <button key={place} type="button" class="likely" onClick={() => onHit(result.hit)}>
            <strong>{bedLabel(result.hit)}</strong> <small>{outcome(result)}</small>
          </button>
        ) : (
          <span key={place} class="likely" />
        );
      })}
      <UndoButton undo={undo} />
    </div>
  );
}

export function OtherAims({ advice, stale }: { advice: Advice; stale: boolean }): VNode | null {
  const price = (cost: number): string =>
    "win" in advice ? `−${percent(cost)} to win` : `+${cost.toFixed(cost < 0.01 ? 3 : 2)} visits`;
  return advice.alternatives?.length ? (
    <Panel title="Other aims, and what they cost" stale={stale}>
      <ul class="others">
        {advice.alternatives.map(({ bed, cost }) => (
          <li key={bed}>
            <Figure value={bedLabel(bed)}>{price(cost)}</Figure>
          </li>
        ))}
      </ul>
      {advice.standard && (
        <Hint>
          The usual chart has {advice.standard.route.map(bedLabel).join(" ")}:{" "}
          {price(advice.standard.cost)}.
        </Hint>
      )}
    </Panel>
  ) : null;
}
