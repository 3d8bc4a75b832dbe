import { pick, type Values } from "../shell/link.js";
import type { Part, Publish } from "../shell/part.js";
import { h } from "../ui/dom.js";
import { CONTEST_KEYS, ContestPanel } from "./contest.js";
import { WAYS_KEYS, WaysPanel } from "./ways.js";

const EXAMPLE: Values = { score: "121", darts: "3", order: "last", problem: "hdu5816" };

/** The ways from a score, and the two contest problems. */
export class CountingPart implements Part {
  readonly element: HTMLElement;
  readonly #ways: WaysPanel;
  readonly #contest: ContestPanel;

  constructor(publish: Publish) {
    const changed = (): void => {
      publish({ ...this.#ways.values(), ...this.#contest.values() });
    };
    this.#ways = new WaysPanel(changed);
    this.#contest = new ContestPanel(changed);
    this.element = h("div", { class: "columns" }, this.#ways.element, this.#contest.element);
  }

  open(_view: string, values: Values = EXAMPLE): void {
    this.#ways.open(pick(values, WAYS_KEYS));
    this.#contest.open(pick(values, CONTEST_KEYS));
  }
}
