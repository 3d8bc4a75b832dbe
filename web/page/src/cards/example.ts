import type { Values } from "../shell/link.js";

/** A mage a few points short, with burn left in the deck and more than one way to dig for it. */
export const EXAMPLE: Values = {
  game: "hearthstone",
  mana: "10",
  health: "10",
  powers: "Fireblast",
  hand: "1 Arcane Intellect\n1 Bloodmage Thalnos\n1 Frostbolt",
  deck: "2 Fireball\n1 Frostbolt\n2 Ice Lance\n5 blank",
};
