/** A card's rules. A card matches a tag that is its name, its type or one of its `tags`. */
import type { Whole } from "./common.js";

export type CardType = "spell" | "minion" | "weapon" | "power";
type Tag = string | null;
type Effects = readonly Effect[];

export type Effect =
  | { damage: number; per?: string }
  | { attack: number; per?: string }
  | { missiles: number }
  | { self_damage: number }
  | { armor: number }
  | { draw: number; tag?: Tag }
  | { search: Tag }
  | { look: number }
  | { discover: number; tag?: Tag }
  | { sift: number; tag?: Tag }
  | { scry: number }
  | { dredge: number }
  | { give: string; n?: number }
  | { discard: number }
  | { mana: number }
  | { equip: number }
  | { discount: number; tag?: Tag; floor?: number; once?: boolean }
  | { least_price: number }
  | { on: Tag; do: Effects; once?: boolean; after?: boolean }
  | { on_attack: Effects }
  | { add: string; n?: number }
  | { set: string; n: number }
  | { if: string; at_least?: number; then?: Effects; else?: Effects }
  | { choose: readonly Effects[] }
  | { worst: readonly Effects[] };

export interface Card {
  cost?: Whole;
  type?: CardType | null;
  tags?: readonly string[];
  do?: Effects;
  aura?: Effects;
  /** The game's own English, in place of `do` and `aura`. */
  text?: string;
  /** A counter that must be above 0. */
  needs?: string;
  once?: boolean;
  tradeable?: boolean;
  playable?: boolean;
  cheaper?: readonly { less: number; per?: string; if?: string; at_least?: number }[];
}
