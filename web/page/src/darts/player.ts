/** Whose skill the advice is for: the stored player's, a link's, or the example's. */
import type { MeasuredSkill, Skill } from "#outs";
import type { EngineClient, Watch } from "../engine/client.js";
import { recall, remember } from "../shell/storage.js";

export const PLAYER_KEYS = ["average", "doubles", "skill"] as const;

/** An average and a doubles percentage as typed, or else a fitted skill as JSON. */
export type PlayerValues = Record<(typeof PLAYER_KEYS)[number], string>;

interface StoredPlayer {
  values: PlayerValues;
  /** Finding this from an average is most of the wait for the first advice. */
  skill: MeasuredSkill;
}

const EXAMPLE: PlayerValues = { average: "52", doubles: "", skill: "" };

export class Player {
  readonly #engine: EngineClient;
  #own: StoredPlayer | undefined;
  #values = EXAMPLE;
  #skill: MeasuredSkill | undefined;

  constructor(engine: EngineClient) {
    const stored = recall("player") as Partial<StoredPlayer> | null | undefined;
    this.#engine = engine;
    this.#own = stored?.values && stored.skill ? (stored as StoredPlayer) : undefined;
  }

  get values(): PlayerValues {
    return this.#values;
  }

  /** True when a link has put someone else in the stored player's place. */
  get isGuest(): boolean {
    return this.#own !== undefined && !isSame(this.#own.values, this.#values);
  }

  get description(): string {
    const { average, doubles, skill } = this.#values;
    return skill
      ? "a skill fitted to practice darts"
      : `an average of ${average}${doubles && ` and ${doubles}% on doubles`}`;
  }

  /** Takes a link's player without storing them. No values mean the stored player. */
  open(values?: PlayerValues): void {
    const next =
      values && (values.average || values.skill) ? values : (this.#own?.values ?? EXAMPLE);
    if (!isSame(next, this.#values)) {
      this.#skill = undefined;
    }
    this.#values = next;
    this.#skill ??= this.isGuest ? undefined : this.#own?.skill;
  }

  /** Makes `values` the stored player's. `skill` is what `measure` gave for them. */
  adopt(values: PlayerValues, skill: MeasuredSkill): void {
    this.#own = { values, skill };
    remember("player", this.#own);
    this.open();
  }

  async skill(watch: Watch): Promise<MeasuredSkill> {
    const values = this.#values;
    const skill = this.#skill ?? (await this.measure(values, watch));
    if (values === this.#values) {
      this.#skill = skill;
    }
    return skill;
  }

  /** Has the engine check a skill, and find the scatter behind an average. */
  async measure(values: PlayerValues, watch: Watch): Promise<MeasuredSkill> {
    const skill = skillOf(values);
    const answer = await this.#engine.ask({ ask: "darts.hits", skill, aim: "T20" }, watch);
    return answer.skill ?? (skill as MeasuredSkill);
  }
}

function isSame(one: PlayerValues, other: PlayerValues): boolean {
  return PLAYER_KEYS.every((key) => one[key] === other[key]);
}

/** Phones offer a decimal comma in many countries. */
export function readDecimal(typed: string, key: string): number {
  if (!/^\d+([.,]\d*)?$/.test(typed)) {
    throw new Error(`${key}: type a number, such as 45 or 22.5`);
  }
  return Number(typed.replace(",", "."));
}

function skillOf({ average, doubles, skill }: PlayerValues): Skill {
  if (skill) {
    try {
      return JSON.parse(skill) as Skill;
    } catch {
      throw new Error("skill: the link's skill is damaged or cut short");
    }
  }
  const byAverage = { average: readDecimal(average, "skill.average") };
  if (!doubles) {
    return byAverage;
  }
  const percentage = readDecimal(doubles.replace(/\s*%$/, ""), "skill.doubles");
  if (percentage < 1 || percentage > 99) {
    throw new Error("skill.doubles: type a percentage from 1 to 99");
  }
  return { ...byAverage, doubles: percentage / 100 };
}
