/** The matches that are kept. */
import * as v from "valibot";
import type { RecordKind } from "../../state/record.js";
import { own } from "../../state/store.js";
import { Game } from "../match/game.js";

/** The same darts by the same players are one match, however often a file is imported. */
export function joined(kept: Game[], more: Game[]): Game[] {
  const content = ({ match }: Game): string => JSON.stringify([match.players, match.played]);
  const known = new Set(kept.flatMap((game) => [game.id, content(game)]));
  return [...kept, ...more.filter((game) => !known.has(game.id) && !known.has(content(game)))];
}

/** Oldest first. */
export const HISTORY: RecordKind<Game[]> = {
  name: "darts.history",
  shape: v.array(Game),
  initial: [],
  merge: joined,
};

export function without(kept: Game[], id: string): Game[] {
  return kept.some((game) => game.id === id) ? kept.filter((game) => game.id !== id) : kept;
}

/**
 * Returns the way to put the history back. It has no Undo button, since one tap too many would
 * take a match away for good.
 */
export function changeHistory(change: (kept: Game[]) => Game[]): () => void {
  return own.change(HISTORY, change, { quiet: true });
}
