/** The rules of a leg, and the player's taste. An empty value is the default. */
import type { VNode } from "preact";
import * as v from "valibot";
import type { DartRules, DartTaste } from "#outs";
import { given, type Faults } from "../engine/faults.js";
import { fromPosition1, Typed, type RecordKind } from "../state/record.js";
import { Choice, type Options } from "../ui/fields.js";
import { listed } from "../ui/format.js";
import { Row } from "../ui/layout.js";
import { bedLabel } from "./bed-label.js";

export const RULE_FIELDS = { out: Typed, in: Typed, bull: Typed };
export type RuleValues = Record<keyof typeof RULE_FIELDS, string>;

const Rules = v.object({ ...RULE_FIELDS, prefer: Typed, favourite: Typed });
export type Rules = v.InferOutput<typeof Rules>;

/** For the advice and the chart. A match has rules of its own, and takes just the taste. */
export const RULES: RecordKind<Rules> = {
  name: "darts.rules",
  shape: Rules,
  initial: v.parse(Rules, {}),
  ...fromPosition1("darts", (keys) => v.parse(Rules, keys)),
};

export function rulesOf({ out = "", in: opening = "", bull = "" }: Partial<RuleValues>): DartRules {
  return given({ out, in: opening, bull }) as DartRules;
}

export function tasteOf({ prefer, favourite }: Rules): DartTaste {
  return { ...(prefer === "" && { prefer: "conventional" }), ...given({ favourite }) };
}

export function needsOpening(rules: Partial<RuleValues>): boolean {
  return Boolean(rules.in) && rules.in !== "straight";
}

export function rulesWords(rules: Partial<RuleValues>): string {
  const { out = "double" } = rulesOf(rules);
  return listed(
    needsOpening(rules) && `${rules.in ?? ""} in`,
    `${out} out`,
    rules.bull === "full" && "full bull",
  );
}

/** A duel is played for the win alone. */
export function tasteWords({ prefer, favourite }: Rules, isDuel = false): string {
  const double = favourite && `favourite ${bedLabel(favourite)}`;
  return isDuel
    ? double && `${double} unused in a duel`
    : listed(double, prefer && "very best beds");
}

const RINGS: Options = [
  ["master", "Double or treble"],
  ["treble", "A treble"],
];
const OUTS: Options = [["", "A double"], ...RINGS, ["straight", "Any bed"]];
const INS: Options = [["", "Any bed"], ["double", "A double"], ...RINGS];
const BULLS: Options = [
  ["", "25 and 50"],
  ["full", "All 50"],
];
const PREFERENCES: Options = [
  ["", "The usual bed"],
  ["best", "The very best"],
];
const FAVOURITES: Options = [
  ["", "None"],
  ...Array.from({ length: 20 }, (_, index) => [`D${20 - index}`, `D${20 - index}`] as const),
  ["DB", "Bull"],
];

interface Props<T> {
  rules: { value: T; change: (change: (value: T) => T) => void };
  faults?: Faults<keyof Rules>;
}

function choice<T>({ rules, faults }: Props<T>, key: keyof T & keyof Rules) {
  return {
    value: rules.value[key] as string,
    fault: faults?.[key],
    onChange(value: string): void {
      rules.change((old) => ({ ...old, [key]: value }));
    },
  };
}

export function RuleFields<T extends RuleValues>(props: Props<T>): VNode {
  return (
    <div class="row wide">
      <Choice label="Finish on" options={OUTS} {...choice(props, "out")} />
      <Choice label="Start on" options={INS} {...choice(props, "in")} />
      <Choice label="Bull" options={BULLS} {...choice(props, "bull")} />
    </div>
  );
}

export function TasteFields(props: Props<Rules>): VNode {
  return (
    <Row>
      <Choice label="In a close call" options={PREFERENCES} {...choice(props, "prefer")} />
      <Choice label="Favourite double" options={FAVOURITES} {...choice(props, "favourite")} />
    </Row>
  );
}
