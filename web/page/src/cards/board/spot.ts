/** A place on the table. */
import { OutsError, type Move, type Path } from "#outs";
import type { Entry, Position, Who } from "./position.js";

export type Row = "board" | "hand";

/** A `place` past the last card of its row is an empty one. */
export type Spot =
  | { who: Who; zone: Row; place: number }
  | { who: Who; zone: "hero" | "weapon" | "power" | "mana" | "deck" };

/** The numbers that can be changed at each kind of spot: the engine's keys, and their labels. */
const NUMBERS = {
  board: { attack: "Attack", health: "Health", max_health: "Full health", attacks: "Attacks made" },
  hand: { cost: "Cost", attack: "Attack", health: "Health" },
  weapon: { attack: "Attack", durability: "Durability" },
  power: { cost: "Cost", uses: "Times used" },
  mana: { mana: "Mana", crystals: "Crystals", played: "Cards played", overload: "Overload" },
  deck: {},
  you: {
    health: "Health",
    armor: "Armor",
    attack: "Extra Attack",
    attacks: "Attacks made",
    fatigue: "Next fatigue",
  },
  enemy: {
    health: "Health",
    armor: "Armor",
    secrets: "Unknown Secrets",
    deck_size: "Cards in deck",
    fatigue: "Next fatigue",
  },
};

export function numbersAt({ who, zone }: Spot): Record<string, string> {
  return NUMBERS[zone === "hero" ? who : zone];
}

export function entryAt(position: Position, spot: Spot): Entry | undefined {
  const side = position[spot.who];
  if ("place" in spot) {
    return side[spot.zone]?.[spot.place];
  }
  return spot.zone === "weapon" || spot.zone === "power"
    ? (side[spot.zone] ?? undefined)
    : undefined;
}

/** It could hold a card, and has none. */
export function isEmpty(position: Position, spot: Spot): boolean {
  return !["hero", "mana", "deck"].includes(spot.zone) && !entryAt(position, spot);
}

export function isMadeBy(move: Move, spot: Spot): boolean {
  if (spot.who !== "you") {
    return false;
  }
  switch (spot.zone) {
    case "hand":
      return (move.play ?? move.trade ?? move.forge) === spot.place + 1;
    case "board":
      return (move.attack ?? move.use) === `you:${spot.place + 1}`;
    case "hero":
      return move.attack === "you";
    default:
      return spot.zone === "power" && move.power === true;
  }
}

/** The rest of the error's path, if it leads through this spot. */
export function faultIn(spot: Spot, error: Error | undefined): Path | undefined {
  const [who, ...path] = error instanceof OutsError ? (error.path ?? []) : [];
  if (who !== spot.who) {
    return undefined;
  }
  // A hero's numbers and the mana lie in the side itself.
  if (spot.zone === "hero" || spot.zone === "mana") {
    return String(path[0]) in numbersAt(spot) ? path : undefined;
  }
  const start = "place" in spot ? [spot.zone, spot.place] : [spot.zone];
  return start.every((step, place) => step === path[place]) ? path.slice(start.length) : undefined;
}
