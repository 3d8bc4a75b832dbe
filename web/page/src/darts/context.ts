import type { EngineClient } from "../engine/client.js";
import type { GameForm } from "./game-form.js";
import type { Player } from "./player.js";

/** What the darts views share. */
export interface DartsContext {
  engine: EngineClient;
  player: Player;
  game: GameForm;
  /** Puts the position in the address. */
  changed: () => void;
}

export interface DartsView {
  readonly element: HTMLElement;
  /** Brings the view up to date with the player and the rules. */
  refresh(): Promise<void>;
}
