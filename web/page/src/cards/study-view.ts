/** What lies behind the odds: the ranked first plays, the plan, the outs and the curve. */
import type { Bounds, CardsOddsAnswer, Fraction, PlanLine } from "#outs";
import { fill, h, hint, panel, type Child } from "../ui/dom.js";
import { capitalised, percent, shareOf } from "../ui/format.js";
import { picture } from "../ui/picture.js";
import type { CardLibrary } from "./card-facts.js";

export class StudyView {
  readonly #plays = h("div");
  readonly #plan = h("div");
  readonly #outs = h("div");
  readonly #curve = h("div");
  readonly element = h("div", { class: "study" }, this.#plays, this.#plan, this.#outs, this.#curve);
  readonly #library: CardLibrary;

  constructor(library: CardLibrary) {
    this.#library = library;
  }

  /** Dims what belongs to an earlier position, which keeps its place so that the page won't jump. */
  markStale(): void {
    for (const place of this.element.children) {
      place.classList.add("stale");
    }
  }

  dropStale(): void {
    for (const place of this.element.querySelectorAll(".stale")) {
      show(place);
    }
  }

  showPlays(answer: CardsOddsAnswer): void {
    const plays = answer.exact ? answer.plays : answer.play_bounds;
    show(this.#plays, plays && panel("First plays", this.#ranking(plays)));
    show(
      this.#plan,
      answer.plan && panel("The plan", h("div", { class: "plan" }, ...planLine(answer.plan))),
    );
  }

  showOuts(answer: CardsOddsAnswer): void {
    const outs = (answer.exact ? answer.outs : answer.out_bounds) ?? {};
    show(
      this.#outs,
      Object.keys(outs).length > 0 &&
        panel(
          "Outs",
          hint("The odds if this card from the deck were in hand."),
          this.#ranking(outs),
        ),
    );
  }

  showCurve(svg: string): void {
    show(this.#curve, panel("The curve", h("div", { class: "curve" }, picture(svg))));
  }

  #ranking(odds: Record<string, Fraction | Bounds>): HTMLElement {
    // An object puts keys that look like numbers first, so the engine's order can't be relied on.
    const rows = Object.entries(odds)
      .map(([key, value]) => ({ key, shares: [value].flat().map(shareOf), value }))
      .sort((a, b) => (b.shares[0] ?? 0) - (a.shares[0] ?? 0));
    const items = rows.map(({ key, shares, value }) => {
      const item = h(
        "li",
        {},
        h("span", { class: "name" }, this.#library.nameOf(key)),
        typeof value === "string" && h("span", { class: "fraction" }, ` ${value} `),
        h("strong", {}, shares.map((share) => percent(share)).join(" to ")),
      );
      item.style.setProperty("--share", String(shares[0]));
      return item;
    });
    return h("ol", { class: "ranking" }, ...items);
  }
}

function show(place: Element, content?: Child): void {
  place.classList.remove("stale");
  fill(place, content);
}

function planLine({ words, end, next }: PlanLine): Child[] {
  return [
    words && h("p", { class: end }, capitalised(words)),
    next && h("ul", {}, ...next.map((line) => h("li", {}, ...planLine(line)))),
  ];
}
