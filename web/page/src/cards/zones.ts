/** Where the cards are. A card's key is a name that the engine resolves to just that card. */

export const ZONES = ["hand", "board", "deck", "gone"] as const;
export type Zone = (typeof ZONES)[number];
export type Pile = Map<string, number>;
export type Piles = Record<Zone, Pile>;

export function mapZones<T>(make: (zone: Zone) => T): Record<Zone, T> {
  return Object.fromEntries(ZONES.map((zone) => [zone, make(zone)])) as Record<Zone, T>;
}

export function addCopies(pile: Pile, key: string, copies: number): void {
  const count = (pile.get(key) ?? 0) + copies;
  if (count > 0) {
    pile.set(key, count);
  } else {
    pile.delete(key);
  }
}

export function sizeOf(pile: Pile): number {
  return [...pile.values()].reduce((sum, count) => sum + count, 0);
}

/** A link holds a pile as lines of "COUNT KEY". */
export function writePile(pile: Pile): string {
  return [...pile].map(([key, count]) => `${count} ${key}`).join("\n");
}

export function readPile(text: string): Pile {
  const pile: Pile = new Map();
  for (const line of text.split("\n").filter(Boolean)) {
    const [, count = "1", key = line] = /^(\d{1,7}) (.+)$/.exec(line) ?? [];
    addCopies(pile, key, Number(count));
  }
  return pile;
}

/** One copy of a card. Without `from` it is added, and without `to` it is removed. */
export interface Move {
  key: string;
  from?: Zone;
  to?: Zone;
}

export function applyMove(piles: Piles, { key, from, to }: Move): void {
  if (from) {
    addCopies(piles[from], key, -1);
  }
  if (to) {
    addCopies(piles[to], key, 1);
  }
}
