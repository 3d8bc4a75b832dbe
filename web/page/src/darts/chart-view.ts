/** The player's checkout chart: a table to read on screen, and the engine's sheet to print. */
import type { ChartRow } from "#outs";
import { button, fill, h, hint, panel } from "../ui/dom.js";
import { picture } from "../ui/picture.js";
import { Problems } from "../ui/problem.js";
import { Task } from "../ui/task.js";
import { bedLabel } from "./bed-label.js";
import type { DartsContext, DartsView } from "./context.js";

export class ChartView implements DartsView {
  readonly element: HTMLElement;
  readonly #context: DartsContext;
  readonly #task = new Task("Making your chart");
  readonly #problems: Problems;
  readonly #rows = h("tbody");
  readonly #sheet = h("div", { class: "sheet" });
  readonly #print = button(
    { class: "primary" },
    () => {
      print();
    },
    "Print on one sheet",
  );

  constructor(context: DartsContext) {
    this.#context = context;
    this.#problems = new Problems(...Object.values(context.game.fields));
    const headings = ["Score", "Three darts", "Two darts", "One"];
    const head = h(
      "thead",
      {},
      h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text))),
    );
    this.element = h(
      "div",
      { class: "columns chart" },
      panel(
        "Your checkout chart",
        this.#print,
        hint("Bold routes finish. The others set up the next visit."),
        this.#problems.general.element,
        h("table", {}, head, this.#rows),
        this.#task.element,
      ),
      this.#sheet,
    );
  }

  async refresh(): Promise<void> {
    const { engine, player, game } = this.#context;
    this.#print.disabled = true;
    fill(this.#rows);
    fill(this.#sheet);
    await this.#task.run({
      work: async (watch) => {
        const skill = await player.skill(watch);
        return engine.ask(
          { ask: "darts.chart", skill, ...game.rules, ...game.taste, render: "svg" },
          watch,
        );
      },
      done: ({ rows, rendered }) => {
        this.#problems.clear();
        fill(this.#rows, ...rows.map(tableRow).reverse());
        fill(this.#sheet, picture(rendered));
        this.#print.disabled = false;
      },
      failed: (error) => {
        this.#problems.show(error);
      },
    });
  }
}

function tableRow({ score, three, two, one }: ChartRow): HTMLElement {
  const cells = [three, two, one].map(({ route, leaves }) =>
    h("td", { class: leaves > 0 && "setup" }, route.map(bedLabel).join(" ")),
  );
  return h("tr", {}, h("th", { scope: "row" }, String(score)), ...cells);
}
