/** A Hearthstone position, and the moves made from it. The engine says what they lead to. */
import * as v from "valibot";
import type { BoardPosition, Move } from "#outs";
import type { RecordKind } from "../../state/record.js";
import { own } from "../../state/store.js";

/** The engine's number, or what is being typed in its place. */
const Amount = v.optional(v.union([v.number(), v.string()]));

/** Whatever else the engine wrote in these stays in them, so that nothing is forgotten. */
const Entry = v.looseObject({
  card: Amount,
  name: v.optional(v.string()),
  type: v.optional(v.string()),
  cost: Amount,
  attack: Amount,
  health: Amount,
  max_health: Amount,
  durability: Amount,
  keywords: v.optional(v.array(v.string())),
  asleep: v.optional(v.boolean()),
  silenced: v.optional(v.boolean()),
  attacks: Amount,
  uses: Amount,
});
export type Entry = v.InferOutput<typeof Entry>;

export function nameOf({ name, card }: Entry): string {
  return name ?? String(card ?? "A minion");
}

const Side = v.looseObject({
  health: Amount,
  max_health: Amount,
  armor: Amount,
  attack: Amount,
  attacks: Amount,
  fatigue: Amount,
  mana: Amount,
  crystals: Amount,
  played: Amount,
  deck_size: Amount,
  class: v.optional(v.string()),
  keywords: v.optional(v.array(v.string())),
  board: v.optional(v.array(Entry), []),
  hand: v.optional(v.array(Entry)),
  weapon: v.nullish(Entry),
  power: v.nullish(Entry),
  secrets: v.optional(v.union([v.number(), v.string(), v.array(v.unknown())])),
  deck: v.optional(v.record(v.string(), v.number())),
  counters: v.optional(v.record(v.string(), v.union([v.number(), v.string()]))),
});
export type Side = v.InferOutput<typeof Side>;

export function counterWords(counter: string): string {
  return counter.replaceAll(/[_:]/g, " ");
}

export const Position = v.looseObject({ format: v.optional(v.string()), you: Side, enemy: Side });
export type Position = v.InferOutput<typeof Position>;

export type Who = "you" | "enemy";

const Board = v.object({
  position: Position,
  line: v.array(v.looseObject({ outcome: v.optional(v.number()) })),
  /** What each move was, in words. An edit starts a new line, and the story goes on. */
  told: v.array(v.string()),
});
export type Board = v.InferOutput<typeof Board>;

export function boardAt(position: Position): Board {
  return { position, line: [], told: [] };
}

const cards = (...names: string[]): Entry[] => names.map((card) => ({ card }));

export const BOARD: RecordKind<Board> = {
  name: "cards.board",
  shape: Board,
  /** A Taunt to get past, and not quite enough damage without the right draw. */
  initial: boardAt({
    you: {
      class: "mage",
      mana: 10,
      hand: cards("Arcane Intellect", "Frostbolt", "Ironbeak Owl"),
      board: cards("Chillwind Yeti", "Bloodmage Thalnos"),
      deck: { Fireball: 1, "Ice Lance": 2, blank: 7 },
    },
    enemy: { health: 13, board: cards("Sen'jin Shieldmasta") },
  }),
};

export const EMPTY_POSITION: Position = { you: { hand: [], board: [] }, enemy: { board: [] } };

/** Undo, on the board, brings back what was there. */
export function openOnBoard(position: Position): void {
  own.change(BOARD, () => boardAt(position));
  location.hash = "#cards/board";
}

/** The position as a request has it: a field that was left empty has its default. */
export function asked(position: Position): BoardPosition {
  const json = JSON.stringify(position, (_key, value: unknown) =>
    value === "" ? undefined : value,
  );
  return JSON.parse(json) as BoardPosition;
}

/** The engine answers with every outcome of the last move, so that one's number is held back. */
export function openEnded(line: Board["line"]): Move[] {
  return line.map((move, place) =>
    place === line.length - 1 ? { ...move, outcome: undefined } : move,
  ) as Move[];
}

/** Health that is raised past the most takes the most with it. */
export function withValues<T extends Entry | Side>(old: T, values: Partial<T>): T {
  const next = { ...old, ...values };
  return Number(values.health ?? values.durability) > Number(old.max_health)
    ? { ...next, max_health: undefined }
    : next;
}

export function withCopies(deck: Side["deck"], key: string, more: number): Record<string, number> {
  const counts = { ...deck, [key]: Math.max(0, (deck?.[key] ?? 0) + more) };
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
}
