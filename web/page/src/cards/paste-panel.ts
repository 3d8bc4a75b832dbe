/** Starts a position from a deck code or a deck list. */
import type { CardsDeckAnswer } from "#outs";
import type { EngineClient } from "../engine/client.js";
import { button, fill, fold, h, hint } from "../ui/dom.js";
import { Field, textArea } from "../ui/field.js";
import { plural, sentence } from "../ui/format.js";
import { Problems } from "../ui/problem.js";
import { Task } from "../ui/task.js";

export class PastePanel {
  readonly element: HTMLElement;
  readonly #engine: EngineClient;
  readonly #use: (deck: CardsDeckAnswer) => void;
  readonly #task = new Task("Reading the deck");
  readonly #list = new Field(
    "Deck code or list",
    textArea(4, { placeholder: "2 Fireball, Frostbolt, 8 blank" }),
    ["list"],
  );
  readonly #problems = new Problems(this.#list);
  readonly #outcome = h("div", { role: "status" });

  constructor(engine: EngineClient, use: (deck: CardsDeckAnswer) => void) {
    this.#engine = engine;
    this.#use = use;
    this.element = fold(
      "Paste a deck",
      this.#list.element,
      this.#problems.general.element,
      hint("It takes the place of every card above. "),
      button({ class: "primary" }, () => this.#read(), "Use this deck"),
      this.#outcome,
      this.#task.element,
    );
  }

  async #read(): Promise<void> {
    fill(this.#outcome);
    await this.#task.run({
      work: (watch) =>
        this.#engine.ask({ ask: "cards.deck", list: this.#list.control.value }, watch),
      done: (deck) => {
        if (deck.form === "code" && !deck.cards.some((card) => card.known)) {
          this.#problems.show(
            "list: a code holds only card numbers, so load a card catalogue below",
          );
          return;
        }
        this.#problems.clear();
        this.#use(deck);
        fill(
          this.#outcome,
          h("p", {}, `${deck.title ?? "The deck"} has ${plural(deck.size, "card")}.`),
          ...deck.warnings.map((warning) => hint(sentence(warning))),
        );
      },
      failed: (error) => {
        this.#problems.show(error);
      },
    });
  }
}
