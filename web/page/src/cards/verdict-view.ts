/** The odds in large type, kept in sight while cards are moved, and what they must be read with. */
import type { CardsOddsAnswer } from "#outs";
import { fill, h, hint, type Child } from "../ui/dom.js";
import { percent, sentence, shareOf } from "../ui/format.js";
import { Cancelled } from "../ui/task.js";
import type { CardLibrary } from "./card-facts.js";

export class VerdictView {
  readonly element = h("div", { class: "verdict", role: "status" });
  readonly caveats = h("div", { class: "caveats" });
  readonly #library: CardLibrary;

  constructor(library: CardLibrary) {
    this.#library = library;
  }

  showNone(error: unknown): void {
    const reason = error instanceof Cancelled ? "Cancelled." : "No odds: see the message below.";
    this.element.classList.remove("stale");
    fill(this.element, h("p", { class: "odds" }, "–"), h("p", {}, reason));
    fill(this.caveats);
  }

  show(answer: CardsOddsAnswer): void {
    this.element.classList.remove("stale");
    const isSure = answer.exact && answer.odds === "1/1";
    const hedge = answer.no_bound ? "as modelled " : answer.at_least && !isSure && "at least ";
    const figure = answer.exact
      ? percent(shareOf(answer.odds))
      : `${percent(shareOf(answer.lower))} to ${percent(shareOf(answer.upper))}`;
    const canWin = (answer.exact ? answer.odds : answer.lower) !== "0/1";
    fill(
      this.element,
      h(
        "p",
        { class: answer.exact ? "odds" : "odds range" },
        hedge && h("small", {}, hedge),
        figure,
      ),
      h(
        "div",
        {},
        h(
          "p",
          { class: "fraction" },
          " to win this turn ",
          answer.exact ? `(${answer.odds})` : "(stopped early)",
        ),
        canWin &&
          answer.best &&
          h("p", {}, " First: ", h("strong", {}, this.#library.nameOf(answer.best))),
      ),
    );
    fill(
      this.caveats,
      !answer.exact && hint("The search stopped before its end. These bounds are proven."),
      this.#named("Not modelled, so never played", answer.unmodelled),
      this.#named("Modelled in part", answer.partial),
      ...answer.warnings.map((warning) => hint(sentence(warning))),
    );
  }

  #named(what: string, keys: string[]): Child {
    const names = keys.map((key) => this.#library.nameOf(key));
    return names.length > 0 && hint(h("strong", {}, `${what}: `), `${names.join(", ")}.`);
  }
}
