import type { Entry, Position } from "../board/position.js";
import { pile, type Turn, type Zone } from "./turn.js";

/** The same cards and numbers on a real board. The user's own cards are blanks there. */
export function boardPositionOf(turn: Turn): Position {
  const copies = (zone: Zone): Entry[] =>
    turn.cards.flatMap((row) =>
      Array<Entry>(Math.min(row[zone], 100)).fill({ card: row.own ? "blank" : row.key }),
    );
  const ownCopies = turn.cards.reduce((sum, row) => sum + (row.own ? row.deck : 0), 0);
  const deck = pile({ ...turn, cards: turn.cards.filter((row) => !row.own) }, "deck");
  const healths = turn.enemy_minions.match(/\d+/g) ?? [];
  return {
    you: {
      mana: turn.mana,
      health: turn.own_health,
      attack: turn.attack,
      power: turn.powers ? { card: turn.powers } : null,
      hand: copies("hand"),
      // That view leaves attacks to "Attack ready", so its minions make none.
      board: copies("board").map((minion) => ({ ...minion, attacks: 1 })),
      deck: ownCopies > 0 ? { ...deck, blank: (deck.blank ?? 0) + ownCopies } : deck,
    },
    enemy: { health: turn.health, board: healths.map((health) => ({ attack: 0, health })) },
  };
}
