/** The parts of a position that are not cards in zones. */
import type { CardsOddsRequest } from "#outs";
import { fold, h } from "../ui/dom.js";
import { Field, fieldRow, numberInput, select, stepper, textInput } from "../ui/field.js";
import { given, readForm, watchForm, type Form } from "../ui/form.js";

export const TURN_KEYS = [
  "mana",
  "health",
  "draw",
  "attack",
  "own_health",
  "powers",
  "taunt",
  "enemy_minions",
  "counters",
  "find",
  "game",
] as const;

export class TurnForm {
  readonly main: HTMLElement;
  readonly more: HTMLElement;
  readonly fields: Form<(typeof TURN_KEYS)[number]> = {
    mana: stepper("Mana", ["mana"]),
    health: stepper("Enemy health", ["health"]),
    draw: new Field("Draws first", numberInput({ placeholder: "0" }), ["draw"]),
    attack: new Field("Attack ready", numberInput({ placeholder: "0" }), ["attack"]),
    own_health: new Field("Your health", numberInput({ placeholder: "full" }), ["own_health"]),
    powers: new Field("Unused hero power", textInput({ placeholder: "such as Fireblast" }), [
      "powers",
    ]),
    taunt: new Field(
      "Taunt in the way",
      select([
        ["", "No"],
        ["yes", "Yes"],
      ]),
      ["taunt"],
    ),
    enemy_minions: new Field("Enemy minions' health", textInput({ placeholder: "such as 3, 2" }), [
      "enemy_minions",
    ]),
    counters: new Field("Counters", textInput({ placeholder: "such as played=1" }), ["counters"]),
    find: new Field("Or win by holding", textInput({ placeholder: "such as 2 Fireball" }), [
      "find",
    ]),
    game: new Field(
      "Limits and fatigue",
      select([
        ["hearthstone", "Hearthstone's"],
        ["", "None"],
      ]),
      ["game"],
    ),
  };

  constructor(changed: () => unknown) {
    const fields = this.fields;
    watchForm(fields, changed);
    this.main = h("div", { class: "panel" }, fieldRow(fields.mana, fields.health));
    this.more = fold(
      "More about the turn",
      fieldRow(fields.draw, fields.attack, fields.own_health),
      fieldRow(fields.powers, fields.taunt),
      fieldRow(fields.enemy_minions, fields.counters),
      fieldRow(fields.find, fields.game),
    );
  }

  /** The engine takes each of these as it was typed. */
  get position(): Partial<CardsOddsRequest> {
    const { taunt, game, ...typed } = readForm(this.fields);
    return {
      ...given(typed),
      ...(taunt !== "" && { taunt: true }),
      ...(game !== "" && { game: game as "hearthstone" }),
    };
  }
}
