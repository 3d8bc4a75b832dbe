import { h } from "../ui/dom.js";
import { AveragePanel } from "./average-panel.js";
import type { DartsContext, DartsView } from "./context.js";
import { PracticePanel } from "./practice-panel.js";

/** The two ways to tell the page how well one throws. */
export class SkillView implements DartsView {
  readonly element: HTMLElement;
  readonly #average: AveragePanel;
  readonly #practice: PracticePanel;

  constructor(context: DartsContext) {
    this.#average = new AveragePanel(context);
    this.#practice = new PracticePanel(context);
    this.element = h("div", { class: "columns" }, this.#average.element, this.#practice.element);
  }

  refresh(): Promise<void> {
    this.#average.refresh();
    return this.#practice.refresh();
  }
}
