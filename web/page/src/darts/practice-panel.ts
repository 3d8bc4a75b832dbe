/** Fits the player's skill to practice darts, tapped where they landed. */
import type { DartsFitAnswer, FitModel, PracticeThrow } from "#outs";
import { recall, remember } from "../shell/storage.js";
import { button, fill, fold, h, hint, panel, refill } from "../ui/dom.js";
import { Field, fieldRow, select } from "../ui/field.js";
import { plural, sentence } from "../ui/format.js";
import { Problems } from "../ui/problem.js";
import { Task } from "../ui/task.js";
import { bedLabel } from "./bed-label.js";
import { BoardView } from "./board-view.js";
import type { DartsContext } from "./context.js";
import { keypad } from "./keypad.js";

const TARGETS = ["T20", "T19", "T18", "DB", "D20", "D16", "D10", "D8"];
const LEAST_DARTS = 6;

const MODELS: [FitModel, string][] = [
  ["round", "Round"],
  ["full", "Oval, with a lean"],
  ["beds", "By target"],
];

export class PracticePanel {
  readonly element: HTMLElement;
  readonly #context: DartsContext;
  readonly #task = new Task("Fitting");
  readonly #target = new Field("Aiming at", select(TARGETS.map((bed) => [bed, bedLabel(bed)])), []);
  readonly #model = new Field("Scatter", select(MODELS), ["model"]);
  readonly #problems = new Problems(this.#model);
  readonly #board = new BoardView((at) => this.#add({ at }));
  readonly #fit = h("div", { class: "fit", role: "status" });
  readonly #undo = button({}, () => this.#keep(this.#throws.slice(0, -1)), "Undo");
  readonly #clear = button({}, () => this.#startOver(), "Start over");
  #throws: PracticeThrow[];

  constructor(context: DartsContext) {
    const stored = recall("practice");
    this.#context = context;
    this.#throws = Array.isArray(stored) ? (stored as PracticeThrow[]) : [];
    this.#target.value = this.#throws.at(-1)?.target ?? "T20";
    this.#target.onChange(() => this.refresh());
    this.#model.onChange(() => this.refresh());
    this.element = panel(
      "From practice darts",
      hint(
        "Throw at the middle of one bed, and tap where each dart lands. Thirty make a fair start.",
      ),
      fieldRow(this.#target, this.#model),
      this.#board.element,
      h("div", { class: "buttons" }, this.#undo, this.#clear),
      this.#problems.general.element,
      this.#fit,
      fold(
        "Enter beds with keys",
        keypad((hit) => this.#add({ hit })),
      ),
      this.#task.element,
    );
  }

  async refresh(): Promise<void> {
    const { engine } = this.#context;
    const throws = this.#throws;
    const target = this.#target.value;
    const marks = throws.flatMap((dart) => (dart.at && dart.target === target ? [dart.at] : []));
    const model = this.#model.value as FitModel;
    this.#undo.disabled = this.#clear.disabled = throws.length === 0;
    await this.#task.run({
      work: async (watch) => {
        const board = await engine.ask({ ask: "darts.board", render: "svg", target, marks }, watch);
        watch.dropIfStale();
        this.#board.show(board.rendered);
        return throws.length < LEAST_DARTS
          ? undefined
          : engine.ask({ ask: "darts.fit", throws, model }, watch);
      },
      done: (fit) => {
        this.#problems.clear();
        if (fit) {
          this.#showFit(fit);
        } else {
          const count = plural(throws.length, "dart");
          fill(this.#fit, hint(`${count} so far. The fit starts at ${LEAST_DARTS}.`));
        }
      },
      failed: (error) => {
        this.#problems.show(error);
        fill(this.#fit);
      },
    });
  }

  #showFit(fit: DartsFitAnswer): void {
    const { skill, standard_error: error, average, darts, warnings } = fit;
    const scatter =
      skill.sigma !== undefined &&
      `, with a scatter of ${skill.sigma.toFixed(0)} ± ${(error.sigma ?? 0).toFixed(0)} mm`;
    const use = (): void => {
      this.#context.player.adopt({ average: "", doubles: "", skill: JSON.stringify(skill) }, skill);
      this.#context.changed();
      location.hash = "#darts";
    };
    refill(
      this.#fit,
      h(
        "p",
        {},
        `${plural(darts, "dart")}: an average of about `,
        h("strong", {}, average.toFixed(0)),
        scatter,
        ".",
      ),
      ...warnings.map((warning) => hint(sentence(warning))),
      button({ class: "primary", "data-key": "use" }, use, "Play with this skill"),
    );
  }

  #add(landing: Omit<PracticeThrow, "target">): Promise<void> {
    return this.#keep([...this.#throws, { target: this.#target.value, ...landing }]);
  }

  async #startOver(): Promise<void> {
    if (confirm(`Forget ${plural(this.#throws.length, "practice dart")}?`)) {
      await this.#keep([]);
    }
  }

  #keep(throws: PracticeThrow[]): Promise<void> {
    this.#throws = throws;
    remember("practice", throws);
    return this.refresh();
  }
}
