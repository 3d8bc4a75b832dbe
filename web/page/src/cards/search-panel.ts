/** Finds cards by name, among the built-in ones and the catalogue's. */
import type { CardFacts } from "#outs";
import type { EngineClient } from "../engine/client.js";
import { button, fill, h, hint } from "../ui/dom.js";
import { Field, textInput } from "../ui/field.js";
import { grouped, plural, sentence } from "../ui/format.js";
import { Problems } from "../ui/problem.js";
import { Task } from "../ui/task.js";
import { cardFace } from "./card-facts.js";
import type { Zone } from "./zones.js";

const MOST_SHOWN = 8;

export class SearchPanel {
  readonly element: HTMLElement;
  readonly #engine: EngineClient;
  readonly #add: (card: CardFacts, to: Zone | "power") => void;
  readonly #task = new Task("Searching");
  readonly #name = new Field(
    "Add a card",
    textInput({ type: "search", placeholder: "Part of its name" }),
    ["name"],
  );
  readonly #problems = new Problems(this.#name);
  readonly #total = h("div", { role: "status" });
  readonly #found = h("ul", { class: "found" });

  constructor(engine: EngineClient, add: (card: CardFacts, to: Zone | "power") => void) {
    this.#engine = engine;
    this.#add = add;
    this.#name.onChange(() => this.refresh());
    this.element = h(
      "div",
      { class: "panel" },
      this.#name.element,
      this.#problems.general.element,
      this.#total,
      this.#found,
      this.#task.element,
    );
  }

  async refresh(): Promise<void> {
    const name = this.#name.value;
    await this.#task.run({
      work: async (watch) =>
        name
          ? this.#engine.ask({ ask: "cards.search", name, limit: MOST_SHOWN }, watch)
          : undefined,
      done: (answer) => {
        this.#problems.clear();
        fill(this.#total, answer && hint(totalWords(answer.total)));
        fill(this.#found, ...(answer?.cards ?? []).map((card) => this.#row(card)));
      },
      failed: (error) => {
        this.#problems.show(error);
      },
    });
  }

  #row(card: CardFacts): HTMLElement {
    const places = card.type === "power" ? (["power"] as const) : (["hand", "deck"] as const);
    return h(
      "li",
      {},
      h("div", {}, ...cardFace(card.name, card), card.effects && hint(sentence(card.effects))),
      ...places.map((to) =>
        button(
          { "aria-label": `+ ${to}: ${card.name}` },
          () => {
            this.#add(card, to);
          },
          `+ ${to}`,
        ),
      ),
    );
  }
}

function totalWords(total: number): string {
  if (total === 0) {
    return "No card has that in its name. A catalogue file adds the rest of the game's.";
  }
  return total > MOST_SHOWN
    ? `The first ${MOST_SHOWN} of ${grouped(total)}.`
    : `${plural(total, "card")}.`;
}
