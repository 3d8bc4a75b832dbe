/** Takes a contest problem's input and gives its output. */
import { OutsError, type JudgeRequest } from "#outs";
import { EngineClient } from "../engine/client.js";
import { hint, panel } from "../ui/dom.js";
import { Field, select, textArea } from "../ui/field.js";
import { Problems } from "../ui/problem.js";
import { Task } from "../ui/task.js";

export const CONTEST_KEYS = ["problem", "input"] as const;
type ContestValues = Record<(typeof CONTEST_KEYS)[number], string>;

/** A longer input stays out of the address, which browsers and chat apps would cut. */
const MOST_LINKED_CHARACTERS = 8000;

const PROBLEMS = new Map([
  [
    "hdu5816",
    {
      title: "HDU 5816: Hearthstone",
      form: "T, then T cases: health, draw cards and damage cards, then each damage.",
      sample: "2\n3 1 2\n1 2\n3 5 10\n1 1 1 1 1 1 1 1 1 1",
    },
  ],
  [
    "nefu696",
    {
      title: "NEFU 696: darts",
      form: "A score a line, up to a 0. Each answer is modulo 2011.",
      sample: "5\n4\n3\n501\n0",
    },
  ],
]);

export class ContestPanel {
  readonly element: HTMLElement;
  readonly #engine = new EngineClient();
  readonly #task = new Task("Judging");
  readonly #problem = new Field(
    "Problem",
    select([...PROBLEMS].map(([name, { title }]) => [name, title])),
    ["problem"],
  );
  readonly #input = new Field("Input", textArea(5, { class: "code" }), ["input"]);
  readonly #output = new Field("Output", textArea(4, { class: "code", readonly: true }), []);
  readonly #problems = new Problems(this.#problem, this.#input);
  readonly #about = hint();
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.#problem.onChange((problem) => {
      const isSample = [...PROBLEMS.values()].some(({ sample }) => sample === this.#input.value);
      this.open({ problem, input: isSample ? "" : this.#input.control.value });
    });
    this.#input.onChange(() => this.#update());
    this.element = panel(
      "Contest problems",
      this.#problem.element,
      this.#about,
      this.#input.element,
      this.#output.element,
      this.#problems.general.element,
      this.#task.element,
    );
  }

  values(): ContestValues {
    const input = this.#input.control.value;
    return { problem: this.#problem.value, input: this.#fitsLink() ? input : "" };
  }

  open({ problem, input }: ContestValues): void {
    this.#problem.value = problem || "hdu5816";
    this.#input.value = input || (PROBLEMS.get(this.#problem.value)?.sample ?? "");
    void this.#update();
  }

  #fitsLink(): boolean {
    return this.#input.control.value.length <= MOST_LINKED_CHARACTERS;
  }

  async #update(): Promise<void> {
    this.#changed();
    const problem = this.#problem.value as JudgeRequest["problem"];
    this.#about.textContent =
      (PROBLEMS.get(problem)?.form ?? "") +
      (this.#fitsLink() ? "" : " This input is too long for a link to hold.");
    const request = { ask: "judge", problem, input: this.#input.control.value } as const;
    await this.#task.run({
      work: (watch) => this.#engine.ask(request, watch),
      done: ({ output }) => {
        this.#problems.clear();
        this.#output.control.value = output;
      },
      failed: (error) => {
        this.#problems.show(error);
        this.#output.control.value = error instanceof OutsError ? (error.output ?? "") : "";
      },
    });
  }
}
