/** How well the user throws. */
import * as v from "valibot";
import type { MeasuredSkill, Skill } from "#outs";
import type { Watch } from "../engine/client.js";
import { dartsAdvice } from "../engine/engines.js";
import { fault } from "../engine/faults.js";
import { useWork } from "../engine/use-answer.js";
import { checked, parsed, Typed, type LinkKeys, type RecordKind } from "../state/record.js";

const Player = v.object({
  source: v.picklist(["example", "typed", "practice", "matches"]),
  /** As apps give it. A fitted skill has one too, for describing it. */
  match_average: Typed,
  /** Over whole legs, which is what the first release asked for. */
  average: Typed,
  /** A percentage. */
  doubles: Typed,
  /** The scatter. Finding it from an average is most of the wait for the first advice. */
  skill: v.optional(v.unknown()),
  /** Where the figures that were typed could not be taken as they are. */
  warnings: v.optional(v.array(v.string()), []),
  /** Tells whether the kept matches are still those that the skill was learned from. */
  learned_from: v.optional(v.string()),
});
export type Player = v.InferOutput<typeof Player>;

export function playerWith(values: v.InferInput<typeof Player>): Player {
  return v.parse(Player, values);
}

function fromKeys1({ average, doubles, skill }: LinkKeys): Player | undefined {
  if (skill) {
    return playerWith({ source: "practice", skill: parsed(skill) ?? skill });
  }
  return average ? playerWith({ source: "typed", average, doubles }) : undefined;
}

const Player1 = v.object({ values: v.record(v.string(), v.string()), skill: v.unknown() });

export const PLAYER: RecordKind<Player> = {
  name: "darts.player",
  shape: Player,
  initial: playerWith({ source: "example", match_average: "55" }),
  fromLink1: fromKeys1,
  fromStorage1(stored) {
    const old = checked(Player1, stored("player"));
    const player = old && fromKeys1(old.values);
    return player && { ...player, skill: old.skill };
  },
};

export function playerWords({ source, match_average, average, doubles, warnings }: Player): string {
  const rate = `${doubles.replace(/\s*%$/, "")}% on doubles${warnings.length > 0 ? " (adjusted)" : ""}`;
  const figure = match_average ? `match average ${match_average}` : `leg average ${average}`;
  return {
    example: `an example's ${figure}`,
    typed: figure + (doubles && `, ${rate}`),
    practice: "skill from practice darts",
    matches: `${figure}, from your matches`,
  }[source];
}

/** Phones offer a decimal comma in many countries. */
function readDecimal(typed: string, key: string): number {
  if (!/^\d+([.,]\d*)?$/.test(typed.trim())) {
    throw fault(["skill", key], "type a number, such as 45 or 22.5");
  }
  return Number(typed.replace(",", "."));
}

export function statedSkill({ match_average, average, doubles }: Player): Skill {
  const figure =
    average && !match_average
      ? { average: readDecimal(average, "average") }
      : { match_average: readDecimal(match_average, "match_average") };
  if (!doubles.trim()) {
    return figure;
  }
  const percentage = readDecimal(doubles.replace(/\s*%\s*$/, ""), "doubles");
  if (percentage < 1 || percentage > 99) {
    throw fault(["skill", "doubles"], "type a percentage from 1 to 99");
  }
  return { ...figure, doubles: percentage / 100 };
}

const findings = new Map<string, Pick<Player, "skill" | "warnings">>();

/** Has the engine check the player's figures, and adds the scatter that lies behind them. */
export async function measured(player: Player, watch: Watch = {}): Promise<Player> {
  const request = { ask: "darts.hits", skill: statedSkill(player), aim: "T20" } as const;
  const key = JSON.stringify(request);
  const { skill, warnings = [] } = findings.get(key) ?? (await dartsAdvice.ask(request, watch));
  findings.set(key, { skill, warnings });
  return { ...player, skill, warnings };
}

/** The player's scatter, once it is known. */
export function useScatter(player: Player | undefined) {
  const isDue = player !== undefined && player.skill === undefined;
  const work = useWork(
    isDue ? JSON.stringify(player) : undefined,
    async (watch) => player && measured(player, watch),
  );
  return { skill: (work.fresh ?? player)?.skill as MeasuredSkill | undefined, work };
}

/** Someone of whom just a typed match average is known, or nobody if that is empty. */
export function rivalWith(match_average: string): Player | undefined {
  return match_average.trim() ? playerWith({ source: "typed", match_average }) : undefined;
}
