/** Invented cards, and positions made for the tests. */

const spell = (dbfId, name, cost, text) => ({
  dbfId,
  name,
  cost,
  text,
  type: "SPELL",
  set: "CORE",
});

export const MARKUP_NAME = "<img src=x>";

export const CATALOG = JSON.stringify([
  spell(1001, "Ember Dart", 1, "Deal $3 damage."),
  spell(1002, MARKUP_NAME, 2, "Draw 2 cards."),
  spell(1003, "Riddle of Moths", 3, "Reverse the moon."),
  { dbfId: 637, name: "Test Mage", type: "HERO", set: "HERO_SKINS", cardClass: "MAGE" },
]);

/** Hero 637; one each of 1001 and 1002, and two of 1003. */
export const DECK_CODE = "AAECAf0EAukH6gcB6wcAAA==";

/** Free cantrips and burn of many sizes: far too many states to finish while a test waits. */
export function endlessSearch() {
  const sizes = Array.from({ length: 12 }, (_, index) => index + 1);
  const cards = sizes.flatMap((n) => [
    [`Sift ${n}`, { cost: n % 3, do: [{ look: 2 }, { draw: 1 }, { missiles: n }] }],
    [`Burn ${n}`, { cost: n % 4, do: [{ damage: n }, { discard: 1 }, { draw: 1 }] }],
  ]);
  return {
    ask: "cards.odds",
    health: 70,
    enemy_minions: [3, 5, 8],
    cards: Object.fromEntries(cards),
    hand: { "Sift 1": 1, "Sift 2": 1, "Burn 3": 1 },
    deck: { ...Object.fromEntries(cards.map(([name]) => [name, 2])), blank: 12 },
  };
}

/** The same for the page, as it stores a turn. With half the kinds, only its curve is endless. */
export function endlessTurn(kinds = 24) {
  const cards = Array.from({ length: kinds }, (_, n) => ({
    key: `Spark ${n + 1}`,
    own: { cost: "1", text: `Deal ${n + 1} damage. Draw ${2 + (n % 2)} cards.` },
    [n < 2 ? "hand" : "deck"]: 2,
  }));
  return { game: "hearthstone", mana: "10", health: "175", cards };
}
