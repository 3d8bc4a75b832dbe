/** A match in the engine's own form, and the ways to add to it. The engine scores it. */
import * as v from "valibot";
import type { DartsMatchAnswer, Match } from "#outs";
import type { RecordKind } from "../../state/record.js";
import { listed, plural } from "../../ui/format.js";
import { rulesWords } from "../rules.js";
import { score } from "../scoring.js";

const Whole = v.union([v.number(), v.string()]);
const Dart = v.union([v.string(), v.looseObject({})]);
const Visit = v.union([v.array(Dart), v.number(), v.looseObject({ total: v.number() })]);
export type Visit = v.InferOutput<typeof Visit>;

export const StoredMatch = v.looseObject({
  players: v.pipe(
    v.array(
      v.looseObject({
        name: v.optional(v.string()),
        start: v.optional(Whole),
        skill: v.optional(v.looseObject({ match_average: v.optional(v.number()) })),
      }),
    ),
    v.minLength(1),
  ),
  start: v.optional(Whole),
  legs: v.optional(Whole),
  sets: v.optional(Whole),
  out: v.optional(v.string()),
  in: v.optional(v.string()),
  bull: v.optional(v.string()),
  played: v.array(v.looseObject({ starter: v.optional(v.number()), visits: v.array(Visit) })),
});
export type StoredMatch = v.InferOutput<typeof StoredMatch>;

/** A match, when it began, and which of its players is the user, if one is. */
export const Game = v.object({
  id: v.string(),
  date: v.string(),
  me: v.optional(v.number()),
  match: StoredMatch,
});
export type Game = v.InferOutput<typeof Game>;

/** The match at the board. It gets its id and its date with the first dart. */
export const GAME: RecordKind<Game> = {
  name: "darts.match",
  shape: Game,
  initial: {
    id: "",
    date: "",
    me: 0,
    match: {
      players: [{ name: "You" }, { name: "Opponent" }],
      start: 501,
      legs: 3,
      played: [{ starter: 0, visits: [] }],
    },
  },
};

export const BY_TOTAL: RecordKind<boolean> = {
  name: "darts.by_total",
  shape: v.boolean(),
  initial: false,
};

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function standingOf(match: StoredMatch): Promise<DartsMatchAnswer> {
  return score({ ask: "darts.match", match: match as Match });
}

/** The engine leaves a faulty leg out of a file's match. At the board, it is a slip to refuse. */
export async function soundStanding(match: StoredMatch): Promise<DartsMatchAnswer> {
  const standing = await standingOf(match).catch((error: unknown) => {
    if (error instanceof Error) {
      error.message = error.message.replace(/leg \d+, visit \d+: /, "");
    }
    throw error;
  });
  const [faulty] = standing.left_out;
  if (faulty) {
    throw new Error(faulty.reason);
  }
  return standing;
}

/** Who has won the last leg that was begun. */
export function legWinner(standing: DartsMatchAnswer): number | undefined {
  return standing.legs.at(-1)?.winner ?? undefined;
}

export function withVisits(match: StoredMatch, change: (visits: Visit[]) => Visit[]): StoredMatch {
  const leg = match.played.at(-1) ?? { visits: [] };
  return {
    ...match,
    played: [...match.played.slice(0, -1), { ...leg, visits: change(leg.visits) }],
  };
}

export function withDart(match: StoredMatch, standing: DartsMatchAnswer, bed: string): StoredMatch {
  return withVisits(match, (visits) => {
    const last = visits.at(-1);
    return standing.darts_left < 3 && Array.isArray(last)
      ? [...visits.slice(0, -1), [...last, bed]]
      : [...visits, [bed]];
  });
}

/** A total stands for the whole visit, so it takes the place of any darts already entered. */
export function withTotal(
  match: StoredMatch,
  standing: DartsMatchAnswer,
  total: Visit,
): StoredMatch {
  return withVisits(match, (visits) => [
    ...(standing.darts_left < 3 ? visits.slice(0, -1) : visits),
    total,
  ]);
}

export function nameOf({ players }: StoredMatch, player: number): string {
  return players[player]?.name ?? `Player ${player + 1}`;
}

export function formatWords(match: StoredMatch): string {
  const { players, start = 501, legs, sets } = match;
  const starts = new Set(players.map((player) => String(player.start ?? start)));
  const legWords = legs !== undefined && plural(Number(legs), "leg");
  return listed(
    [...starts].join(" against "),
    legWords && `first to ${sets ? `${plural(Number(sets), "set")} of ${legWords}` : legWords}`,
    rulesWords(match),
  );
}
