/** Counts and lists the ways to finish from a darts score. */
import type { VNode } from "preact";
import * as v from "valibot";
import type { DartsCountRequest, WayOrder } from "#outs";
import { RULE_FIELDS, RuleFields, rulesOf } from "../darts/rules.js";
import { dartsStudy } from "../engine/engines.js";
import { given, locate } from "../engine/faults.js";
import { useAnswer } from "../engine/use-answer.js";
import { fromPosition1, Typed, type RecordKind } from "../state/record.js";
import { bind, useRecord } from "../state/use-record.js";
import { Choice, NumberField, type Options } from "../ui/fields.js";
import { grouped } from "../ui/format.js";
import { classes, Hint, Paged, Panel, Problem, Row } from "../ui/layout.js";
import { Working } from "../ui/working.js";

const Ways = v.object({ score: Typed, darts: Typed, order: Typed, modulus: Typed, ...RULE_FIELDS });

export const WAYS: RecordKind<v.InferOutput<typeof Ways>> = {
  name: "counting.ways",
  shape: Ways,
  initial: v.parse(Ways, { score: "121", darts: "3", order: "last" }),
  ...fromPosition1("counting", (keys) => v.parse(Ways, keys)),
};

const ROUTES_A_PAGE = 48;
const MOST_LISTED = 10_000n;
const MOST_LARGE_DIGITS = 12;

const ORDERS: Options = [
  ["", "They hit the same beds"],
  ["last", "Same beds, and the same last dart"],
  ["all", "Same beds, in the same order"],
];

export function WaysPanel(): VNode {
  const ways = useRecord(WAYS);
  const { score, darts, order, modulus } = ways.value;
  const request: DartsCountRequest = {
    ask: "darts.count",
    score: score.trim(),
    order: (order || "none") as WayOrder,
    ...given({ darts, modulus }),
    ...rulesOf(ways.value),
  };
  const count = useAnswer(dartsStudy, request);
  const isExact = request.modulus === undefined;
  const canList = isExact && count.fresh !== undefined && BigInt(count.fresh.count) <= MOST_LISTED;
  // Unlike darts.count, darts.routes stops at three darts by default.
  const routes = useAnswer(
    dartsStudy,
    canList && { darts: request.score, ...request, ask: "darts.routes" as const },
  );
  const faults = locate(count.error, ["score", "darts", "modulus", "order", "out", "in", "bull"]);
  const digits = count.shown?.count;
  const isLong = digits !== undefined && digits.length > MOST_LARGE_DIGITS;
  const isUnlisted = count.fresh !== undefined && (!canList || routes.error !== undefined);
  return (
    <Panel title="Ways to finish a darts score">
      <Row>
        <NumberField label="Score" {...bind(ways, "score")} fault={faults.score} />
        <NumberField
          label="Most darts"
          placeholder="any"
          {...bind(ways, "darts")}
          fault={faults.darts}
        />
        <NumberField
          label="Modulo"
          placeholder="none"
          {...bind(ways, "modulus")}
          fault={faults.modulus}
        />
      </Row>
      <Choice
        label="Two ways are the same when"
        options={ORDERS}
        {...bind(ways, "order")}
        fault={faults.order}
      />
      <RuleFields rules={ways} faults={faults} />
      <Problem>{faults.general}</Problem>
      <p class={classes("count", !count.fresh && "stale")} role="status">
        {digits !== undefined && (
          <>
            <strong class={classes(isLong && "long")}>{grouped(digits)}</strong>
            {digits === "1" ? " way" : " ways"}
            {!isExact && `, modulo ${modulus}`}
            {isLong && ` (${grouped(digits.length)} digits)`}
          </>
        )}
      </p>
      <Working label="Counting" work={count} />
      {isUnlisted
        ? isExact && <Hint>That is too many to list.</Hint>
        : digits !== undefined && (
            <Routes routes={routes.shown?.routes ?? []} stale={!routes.fresh} />
          )}
    </Panel>
  );
}

function Routes({ routes, stale }: { routes: string[][]; stale: boolean }): VNode {
  // Each route has a cell that is wide enough for the longest, so that none runs into the next.
  const longest = Math.max(0, ...routes.map((route) => route.join(" ").length));
  return (
    <Paged items={routes} size={ROUTES_A_PAGE}>
      {(shown) => (
        <ol
          class={classes("routes", stale && "stale")}
          aria-label="The ways"
          style={{ "--longest": longest }}
        >
          {shown.map((route, index) => (
            <li key={index}>{route.join(" ")}</li>
          ))}
        </ol>
      )}
    </Paged>
  );
}
