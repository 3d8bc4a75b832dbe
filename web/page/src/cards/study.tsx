/** What lies behind the odds: rankings, the plan, the outs and the curve. */
import type { VNode } from "preact";
import type { Bounds, CardsLethalRequest, CardsOddsRequest, Fraction, Odds, PlanLine } from "#outs";
import { cardsStudy } from "../engine/engines.js";
import { useAnswer, type Work } from "../engine/use-answer.js";
import { Columns } from "../ui/columns.js";
import { capitalised, percentRange, sharesOf } from "../ui/format.js";
import { classes, Fold, Hint, Paged, Panel } from "../ui/layout.js";
import { Working } from "../ui/working.js";

/** Phones end a tab that takes much more. */
export const SEARCH_MEGABYTES = 512;

const ROWS_A_PAGE = 10;
const BRANCHES_A_PAGE = 5;

export type Ranked = [name: string, odds: Fraction | Bounds];

export function Ranking({ rows }: { rows: Ranked[] }): VNode {
  // An object puts keys that look like numbers first, so the engine's order can't be relied on.
  const sorted = rows
    .map(([name, odds]) => ({ name, odds, shares: sharesOf(odds) }))
    .sort((a, b) => b.shares[0] - a.shares[0]);
  return (
    <Paged items={sorted} size={ROWS_A_PAGE}>
      {(shown) => (
        <ol class="ranking">
          {shown.map(({ name, odds, shares }, place) => (
            <li key={place} style={{ "--share": shares[0] }}>
              <span class="name">{name}</span>
              {typeof odds === "string" && <span class="fraction"> {odds} </span>}
              <strong>{percentRange(shares)}</strong>
            </li>
          ))}
        </ol>
      )}
    </Paged>
  );
}

export type Line = Pick<PlanLine, "words" | "end"> & { next?: Line[] };

function Branches({ lines }: { lines: Line[] }): VNode {
  return (
    <Paged items={lines} size={BRANCHES_A_PAGE}>
      {(shown) => (
        <ul>
          {shown.map(({ words, end, next }) => (
            <li key={words}>
              {next ? (
                <Fold class="branch" title={capitalised(words)}>
                  <Branches lines={next} />
                </Fold>
              ) : (
                <p class={end}>{capitalised(words)}</p>
              )}
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}

/** The line as far as the first chance, and each thing that may happen then, folded. */
export function Plan({ plan, stale }: { plan: Line; stale: boolean }): VNode {
  return (
    <Panel title="The plan" class="plan" stale={stale}>
      <p class={classes("opening", plan.end)}>{capitalised(plan.words)}</p>
      {plan.next && <Branches lines={plan.next} />}
    </Panel>
  );
}

interface StudyProps {
  request: CardsOddsRequest | CardsLethalRequest | undefined;
  /** The odds themselves. The rest waits for them, being a search for each card and each health. */
  odds: Work<Odds>;
  hasCurve: boolean;
  axis: string;
  nameOf: (key: string) => string;
}

export function OutsAndCurve({ request, odds, hasCurve, axis, nameOf }: StudyProps): VNode | null {
  const isDue = odds.fresh?.exact === true && request;
  const outs = useAnswer(cardsStudy, isDue && { ...request, outs: true });
  const curve = useAnswer(
    cardsStudy,
    isDue && hasCurve && !outs.isWorking && { ...request, curve: true },
  );
  if (!odds.shown?.exact) {
    return null;
  }
  const ranked = Object.entries<Fraction | Bounds>(
    (outs.shown?.exact ? outs.shown.outs : outs.shown?.out_bounds) ?? {},
  );
  const columns = curve.shown?.exact ? curve.shown.curve : curve.shown?.curve_bounds;
  return (
    <>
      {ranked.length > 0 && (
        <Panel title="Outs" stale={!outs.fresh}>
          <Hint>The odds if this card from the deck were in hand.</Hint>
          <Ranking rows={ranked.map(([key, each]) => [nameOf(key), each])} />
        </Panel>
      )}
      <Working label="Finding the outs" work={outs} />
      {hasCurve && columns && (
        <Panel title="The curve" stale={!curve.fresh}>
          <Columns axis={axis} columns={columns.map(sharesOf)} />
        </Panel>
      )}
      <Working label="Drawing the curve" work={curve} />
    </>
  );
}
