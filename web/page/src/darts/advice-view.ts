/** The advice in large type, the likely results as buttons, and the other aims. */
import type { DartsAimAnswer, DartsDuelAnswer, DartsThrowAnswer, NextDart } from "#outs";
import { button, fill, h, panel, refill, spoken } from "../ui/dom.js";
import { percent, plural } from "../ui/format.js";
import { bedLabel } from "./bed-label.js";
import { lastVisit } from "./leg.js";

export type Advice = DartsAimAnswer | DartsDuelAnswer;

const MOST_LIKELY_RESULTS = 4;

export class AdviceView {
  /** A screen reader reads this out after each dart. */
  readonly element = h("div", { class: "advice", role: "status" });
  readonly likely = h("div", { class: "likely", role: "group", "aria-label": "Likely results" });
  readonly others = h("div");
  readonly #hit: (bed: string) => unknown;

  constructor(hit: (bed: string) => unknown) {
    this.#hit = hit;
  }

  clear(): void {
    fill(this.element);
    fill(this.likely);
    fill(this.others);
  }

  show(advice: Advice, darts: DartsThrowAnswer[]): void {
    const { route = [], words = "", where, next = [], alternatives = [] } = advice;
    const outlook =
      "win" in advice
        ? figure(percent(advice.win, 0), "to win the leg")
        : figure(advice.expected.toFixed(1), "visits to go");
    fill(
      this.element,
      spoken(`${advice.score} left, ${plural(advice.darts_left, "dart")} in hand.`),
      dartsInHand(advice.darts_left),
      h("ol", { class: "route" }, ...route.map((bed) => h("li", {}, bedLabel(bed)))),
      h(
        "p",
        { class: "where" },
        h("strong", {}, words),
        next[0]?.then === "bust" ? ": bust on purpose" : where && `, ${where}`,
      ),
      h(
        "p",
        { class: "figures" },
        advice.finish > 0 && figure(percent(advice.finish, 0), "out this visit"),
        outlook,
      ),
      visitLine(darts),
    );
    const likeliest = next.slice(0, MOST_LIKELY_RESULTS);
    refill(this.likely, ...likeliest.map((result, place) => this.#resultButton(result, place)));
    const costOf = (cost: number): string =>
      "win" in advice ? `−${percent(cost)} to win` : `+${cost.toFixed(cost < 0.01 ? 3 : 2)} visits`;
    const others = alternatives.map(({ bed, cost }) =>
      h("li", {}, figure(bedLabel(bed), costOf(cost))),
    );
    fill(
      this.others,
      others.length > 0 &&
        panel("Other aims, and what they cost", h("ul", { class: "others" }, ...others)),
    );
  }

  showWin(darts: DartsThrowAnswer[], newLeg: () => unknown): void {
    fill(
      this.element,
      h("p", { class: "route won" }, "Game shot!"),
      h("p", { class: "where" }, `Out in ${plural(darts.length, "dart")}.`),
      visitLine(darts),
    );
    refill(this.likely, button({ class: "primary", "data-key": "new" }, newLeg, "New leg of 501"));
    fill(this.others);
  }

  #resultButton({ hit, then, score }: NextDart, place: number): HTMLElement {
    const outcome = { finished: "out", bust: "bust" }[then as string] ?? `${score} left`;
    return button(
      { "data-key": `result${place}` },
      () => this.#hit(hit),
      h("strong", {}, bedLabel(hit)),
      " ",
      h("small", {}, outcome),
    );
  }
}

function figure(value: string, words: string): HTMLElement {
  return h("span", {}, h("strong", {}, value), ` ${words} `);
}

function dartsInHand(count: number): HTMLElement {
  const darts = [3, 2, 1].map((place) => h("i", { class: place > count && "thrown" }));
  return h("div", { class: "in-hand", title: `${plural(count, "dart")} in hand` }, ...darts);
}

function visitLine(darts: DartsThrowAnswer[]): HTMLElement {
  const last = darts.at(-1);
  const beds = lastVisit(darts).map(({ bed }) => bedLabel(bed));
  return h(
    "p",
    { class: "visit" },
    last
      ? `${last.visit_over ? "Last" : "This"} visit: ${beds.join(", ")} `
      : "Tap where each dart lands.",
    last?.bust && h("strong", { class: "bust" }, `Bust, back to ${last.score}`),
  );
}
