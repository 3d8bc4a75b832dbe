/** The settings that the advice and the chart share: the rules, and the player's taste. */
import type { DartRules, DartTaste } from "#outs";
import { fold } from "../ui/dom.js";
import { Field, fieldRow, select } from "../ui/field.js";
import { given, readForm, watchForm, type Form } from "../ui/form.js";
import { RULE_KEYS, rulesForm, rulesOf } from "./rules-form.js";

export const GAME_KEYS = [...RULE_KEYS, "prefer", "favourite"] as const;

const DOUBLES = Array.from({ length: 20 }, (_, index) => `D${20 - index}`);

export class GameForm {
  readonly element: HTMLElement;
  readonly fields: Form<(typeof GAME_KEYS)[number]> = {
    ...rulesForm(),
    prefer: new Field(
      "In a close call",
      select([
        ["", "The usual bed"],
        ["best", "The very best"],
      ]),
      ["prefer"],
    ),
    favourite: new Field(
      "Favourite double",
      select([["", "None"], ...DOUBLES.map((bed): [string, string] => [bed, bed]), ["DB", "Bull"]]),
      ["favourite"],
    ),
  };

  constructor(changed: () => unknown) {
    const { out, in: opening, bull, prefer, favourite } = this.fields;
    watchForm(this.fields, changed);
    this.element = fold(
      "Rules and taste",
      fieldRow(out, opening, bull),
      fieldRow(prefer, favourite),
    );
  }

  get rules(): DartRules {
    return rulesOf(readForm(this.fields));
  }

  get taste(): DartTaste {
    const { prefer, favourite } = readForm(this.fields);
    return { ...(prefer === "" && { prefer: "conventional" }), ...given({ favourite }) };
  }
}
