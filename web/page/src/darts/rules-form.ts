/** The choice of a leg's rules. An empty value is the engine's default. */
import type { DartRules } from "#outs";
import { Field, select } from "../ui/field.js";
import { given, type Form } from "../ui/form.js";

export const RULE_KEYS = ["out", "in", "bull"] as const;
export type RuleKey = (typeof RULE_KEYS)[number];

export function rulesForm(): Form<RuleKey> {
  const master: [string, string] = ["master", "Double or treble"];
  return {
    out: new Field("Finish on", select([["", "A double"], master, ["straight", "Any bed"]]), [
      "out",
    ]),
    in: new Field("Start on", select([["", "Any bed"], ["double", "A double"], master]), ["in"]),
    bull: new Field(
      "Bull",
      select([
        ["", "25 and 50"],
        ["full", "All 50"],
      ]),
      ["bull"],
    ),
  };
}

export function rulesOf({ out, in: opening, bull }: Record<RuleKey, string>): DartRules {
  return given({ out, in: opening, bull }) as DartRules;
}
