/** Sets the player's skill from an average and a doubles percentage. */
import { fill, h, hint, panel } from "../ui/dom.js";
import { Field, fieldRow, numberInput } from "../ui/field.js";
import { percent } from "../ui/format.js";
import { Problem, Problems } from "../ui/problem.js";
import { Task } from "../ui/task.js";
import type { DartsContext } from "./context.js";

export class AveragePanel {
  readonly element: HTMLElement;
  readonly #context: DartsContext;
  readonly #task = new Task("Finding your scatter");
  readonly #average = new Field("Three-dart average", numberInput({ inputmode: "decimal" }), [
    "skill.average",
  ]);
  readonly #doubles = new Field(
    "Doubles hit, %",
    numberInput({ inputmode: "decimal", placeholder: "optional" }),
    ["skill.doubles"],
  );
  readonly #pair = new Problem(["skill"]);
  readonly #problems = new Problems(this.#average, this.#doubles, { problem: this.#pair });
  readonly #saved = h("p", { role: "status" });

  constructor(context: DartsContext) {
    this.#context = context;
    const form = h(
      "form",
      {},
      fieldRow(this.#average, this.#doubles),
      this.#pair.element,
      this.#problems.general.element,
      h("button", { class: "primary" }, "Save"),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#save();
    });
    this.element = panel(
      "From your average",
      hint("Take them from your scoring app or league sheet, over whole legs of 501."),
      form,
      this.#saved,
      this.#task.element,
    );
  }

  refresh(): void {
    this.#average.value = this.#context.player.values.average;
    this.#doubles.value = this.#context.player.values.doubles;
    this.#problems.clear();
    fill(this.#saved);
  }

  async #save(): Promise<void> {
    const { engine, player, changed } = this.#context;
    const values = { average: this.#average.value, doubles: this.#doubles.value, skill: "" };
    fill(this.#saved);
    await this.#task.run({
      work: async (watch) => {
        const skill = await player.measure(values, watch);
        return { skill, hits: await engine.ask({ ask: "darts.hits", skill, aim: "T20" }, watch) };
      },
      done: ({ skill, hits }) => {
        this.#problems.clear();
        player.adopt(values, skill);
        changed();
        fill(
          this.#saved,
          `Saved. Such a player hits treble 20 with ${percent(hits.beds.T20 ?? 0, 0)} of their darts at it. `,
          h("a", { href: "#darts" }, "Play"),
        );
      },
      failed: (error) => {
        this.#problems.show(error);
      },
    });
  }
}
