/** At the board: the score, the advice for it, and each dart's result. */
import type {
  DartsDuelAnswer,
  DartsDuelRequest,
  DartsThrowAnswer,
  MeasuredSkill,
  Point,
} from "#outs";
import { button, h } from "../ui/dom.js";
import { checkbox, Field, numberInput } from "../ui/field.js";
import { Problems } from "../ui/problem.js";
import { Task } from "../ui/task.js";
import { AdviceView } from "./advice-view.js";
import { BoardView } from "./board-view.js";
import type { DartsContext, DartsView } from "./context.js";
import { Duel } from "./duel.js";
import { keypad } from "./keypad.js";
import { Scorer, type Leg, type Standing } from "./leg.js";
import { readDecimal } from "./player.js";

export const PLAY_KEYS = ["score", "thrown", "opened", "against", "against_average"] as const;
type PlayValues = Record<(typeof PLAY_KEYS)[number], string>;

const NEW_LEG_SCORE = "501";

/** A solved duel answers within this, so that solo advice does not flash by before it. */
const DUEL_HEAD_START_MS = 200;

export class PlayView implements DartsView {
  readonly element: HTMLElement;
  readonly #context: DartsContext;
  readonly #scorer: Scorer;
  readonly #task = new Task("Working out the advice");
  readonly #score = new Field("Your score", numberInput(), ["score", "players[0].score"]);
  readonly #against = new Field("Opponent", numberInput({ placeholder: "–" }), [
    "players[1].score",
  ]);
  readonly #againstAverage = new Field(
    "Their average",
    numberInput({ inputmode: "decimal", placeholder: "yours" }),
    ["players[1].skill.average", "players[1].skill"],
  );
  readonly #unopened = checkbox("Not yet opened at the typed score", () => this.refresh());
  readonly #problems: Problems;
  readonly #advice = new AdviceView((bed) => this.#throw(bed));
  readonly #board = new BoardView((at) => this.#throwAt(at));
  readonly #undo = button({ class: "undo" }, () => this.#takeBack(), "Undo");
  readonly #duel: Duel;
  #start = NEW_LEG_SCORE;
  #thrown: string[] = [];
  #darts: DartsThrowAnswer[] = [];
  #duelIsShown = false;

  constructor(context: DartsContext) {
    this.#context = context;
    this.#scorer = new Scorer(context.engine);
    const fields = [this.#score, this.#against, this.#againstAverage];
    this.#problems = new Problems(...fields, ...Object.values(context.game.fields));
    this.#duel = new Duel(
      (answer) => {
        this.#showDuel(answer);
      },
      (error) => {
        this.#problems.show(error);
      },
    );
    this.#score.onChange((score) => this.#begin(score));
    this.#against.onChange(() => this.refresh());
    this.#againstAverage.onChange(() => this.refresh());
    this.element = h(
      "div",
      { class: "play" },
      h(
        "div",
        { class: "at-hand" },
        h(
          "section",
          { class: "panel call", "aria-label": "Score and advice" },
          h("div", { class: "scores" }, ...fields.map((field) => field.element)),
          ...fields.map((field) => field.problem.element),
          this.#unopened.element,
          this.#problems.general.element,
          this.#advice.element,
          this.#duel.element,
        ),
        h("div", { class: "results" }, this.#advice.likely, this.#undo),
      ),
      this.#board.element,
      keypad((bed) => this.#throw(bed)),
      this.#advice.others,
      this.#task.element,
    );
  }

  values(): PlayValues {
    return {
      score: this.#start,
      thrown: this.#thrown.join(","),
      opened: this.#unopened.control.checked ? "no" : "",
      against: this.#against.value,
      against_average: this.#againstAverage.value,
    };
  }

  open(values: PlayValues): void {
    this.#score.value = this.#start = values.score || NEW_LEG_SCORE;
    this.#thrown = values.thrown.split(",").filter(Boolean);
    this.#unopened.control.checked = values.opened === "no";
    this.#against.value = values.against;
    this.#againstAverage.value = values.against_average;
  }

  async refresh(): Promise<void> {
    const { engine, player, game, changed } = this.#context;
    this.#undo.disabled = this.#thrown.length === 0;
    this.#unopened.element.hidden = game.rules.in === undefined;
    this.#againstAverage.element.hidden = this.#against.value === "";
    this.#board.markStale();
    this.#duel.hold();
    const expectsDuel = this.#duelIsShown && this.#against.value !== "";
    this.#duelIsShown = false;
    await this.#task.run({
      // The words come first and the heat map follows, since it takes longer.
      work: async (watch) => {
        const standing = await this.#scorer.standing(this.#leg());
        const skill = await player.skill(watch);
        const request = standing.state && {
          ask: "darts.aim" as const,
          skill,
          ...standing.state,
          ...game.taste,
        };
        const advice = request && (await engine.ask({ ...request, details: true }, watch));
        watch.dropIfStale();
        this.#showStanding(standing);
        this.#startDuel(standing, skill);
        if (expectsDuel) {
          await new Promise((resolve) => setTimeout(resolve, DUEL_HEAD_START_MS));
          watch.dropIfStale();
        }
        if (this.#duelIsShown) {
          return undefined;
        }
        if (advice) {
          this.#advice.show(advice, standing.darts);
        }
        return engine.ask({ ...(request ?? { ask: "darts.board" }), render: "svg" }, watch);
      },
      done: (drawn) => {
        if (drawn && !this.#duelIsShown) {
          this.#board.show(drawn.rendered);
        }
      },
      failed: (error) => {
        this.#problems.show(error);
        this.#advice.clear();
        changed();
      },
    });
  }

  #leg(): Leg {
    const { rules } = this.#context.game;
    const opened = rules.in === undefined || !this.#unopened.control.checked;
    return { start: { score: this.#start, opened, ...rules }, thrown: [...this.#thrown] };
  }

  #showStanding({ darts, state }: Standing): void {
    this.#problems.clear();
    this.#darts = darts;
    this.#thrown.length = darts.length;
    // Writing the address and storage can take longer than the advice, so it comes after.
    setTimeout(this.#context.changed);
    if (darts.length > 0) {
      this.#score.value = String(state?.score ?? 0);
    }
    if (!state) {
      this.#advice.showWin(darts, () => this.#newLeg());
    }
  }

  #startDuel({ state }: Standing, skill: MeasuredSkill): void {
    if (!state || this.#against.value === "") {
      this.#duel.stop();
      return;
    }
    const { score, opened, ...visit } = state;
    try {
      const average = this.#againstAverage.value;
      const theirs = average ? { average: readDecimal(average, "players[1].skill") } : skill;
      const players: DartsDuelRequest["players"] = [
        { skill, score, opened },
        { skill: theirs, score: this.#against.value },
      ];
      this.#duel.want({ ask: "darts.duel", players, ...visit, render: "svg" });
    } catch (error) {
      this.#problems.show(error);
    }
  }

  #showDuel(answer: DartsDuelAnswer): void {
    this.#duelIsShown = true;
    this.#advice.show(answer, this.#darts);
    this.#board.show(answer.rendered ?? "");
  }

  #begin(score: string): Promise<void> {
    this.#start = score;
    this.#thrown = [];
    return this.refresh();
  }

  #newLeg(): Promise<void> {
    this.#score.value = NEW_LEG_SCORE;
    this.#against.value &&= NEW_LEG_SCORE;
    this.#unopened.control.checked = this.#context.game.rules.in !== undefined;
    return this.#begin(NEW_LEG_SCORE);
  }

  #throw(bed: string): Promise<void> {
    this.#thrown.push(bed);
    return this.refresh();
  }

  async #throwAt(at: Point): Promise<void> {
    const { engine, game } = this.#context;
    try {
      // Which bed lies under a tap does not depend on the score.
      const { bed } = await engine.ask({
        ask: "darts.throw",
        score: NEW_LEG_SCORE,
        at,
        ...game.rules,
      });
      await this.#throw(bed);
    } catch (error) {
      this.#problems.show(error);
    }
  }

  #takeBack(): Promise<void> {
    this.#thrown.pop();
    if (this.#thrown.length === 0) {
      this.#score.value = this.#start;
    }
    return this.refresh();
  }
}
