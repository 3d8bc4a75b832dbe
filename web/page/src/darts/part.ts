import { EngineClient } from "../engine/client.js";
import { pick, type Values } from "../shell/link.js";
import type { Part, Publish } from "../shell/part.js";
import { markCurrent } from "../shell/router.js";
import { button, fill, h, refill } from "../ui/dom.js";
import { readForm, writeForm } from "../ui/form.js";
import { ChartView } from "./chart-view.js";
import type { DartsContext, DartsView } from "./context.js";
import { GAME_KEYS, GameForm } from "./game-form.js";
import { PLAY_KEYS, PlayView } from "./play-view.js";
import { Player, PLAYER_KEYS } from "./player.js";
import { SkillView } from "./skill-view.js";

const EXAMPLE: Values = { score: "121" };

/** Advice at the board, the player's skill, and their chart. */
export class DartsPart implements Part {
  readonly element: HTMLElement;
  readonly #context: DartsContext;
  readonly #publish: Publish;
  readonly #play: PlayView;
  readonly #views: Map<string, DartsView>;
  readonly #tabs = h(
    "nav",
    { class: "tabs", "aria-label": "Darts" },
    h("a", { href: "#darts" }, "Play"),
    h("a", { href: "#darts/skill" }, "My skill"),
    h("a", { href: "#darts/chart" }, "My chart"),
  );
  readonly #whose = h("p", { class: "whose" });
  readonly #stage = h("div");
  #shown: DartsView;

  constructor(publish: Publish) {
    const engine = new EngineClient();
    const game = new GameForm(() => this.#refresh());
    this.#publish = publish;
    this.#context = {
      engine,
      game,
      player: new Player(engine),
      changed: () => {
        this.#changed();
      },
    };
    this.#shown = this.#play = new PlayView(this.#context);
    this.#views = new Map<string, DartsView>([
      ["skill", new SkillView(this.#context)],
      ["chart", new ChartView(this.#context)],
    ]);
    this.element = h("div", { class: "darts" }, this.#tabs, this.#whose, this.#stage, game.element);
  }

  open(view: string, values: Values = EXAMPLE): void {
    const { player, game } = this.#context;
    player.open(pick(values, PLAYER_KEYS));
    writeForm(game.fields, pick(values, GAME_KEYS));
    this.#play.open(pick(values, PLAY_KEYS));
    this.#shown = this.#views.get(view) ?? this.#play;
    fill(this.#stage, this.#shown.element);
    markCurrent(this.#tabs.children, this.#views.has(view) ? `#darts/${view}` : "#darts");
    void this.#refresh();
  }

  #refresh(): Promise<void> {
    this.#changed();
    return this.#shown.refresh();
  }

  #changed(): void {
    const { player, game } = this.#context;
    const useOwn = (): Promise<void> => {
      player.open();
      return this.#refresh();
    };
    refill(
      this.#whose,
      `For ${player.description}. `,
      player.isGuest && button({ class: "link", "data-key": "own" }, useOwn, "Use my skill"),
    );
    this.#publish({ ...this.#play.values(), ...player.values, ...readForm(game.fields) });
  }
}
