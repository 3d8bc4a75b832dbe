/** What the engine knows of each card on the page, and how that is shown. */
import type { CardFacts } from "#outs";
import type { EngineClient } from "../engine/client.js";
import { h, spoken, type Child } from "../ui/dom.js";

export class CardLibrary {
  readonly #engine: EngineClient;
  readonly #facts = new Map<string, CardFacts | undefined>();

  constructor(engine: EngineClient) {
    this.#engine = engine;
  }

  get(key: string): CardFacts | undefined {
    return this.#facts.get(key);
  }

  nameOf(key: string): string {
    return this.get(key)?.name ?? key;
  }

  add(card: CardFacts): void {
    this.#facts.set(card.key, card);
  }

  /** Another catalogue may give a name another meaning. */
  forget(): void {
    this.#facts.clear();
  }

  /** Asks about each key alone, so that an unknown one spoils no other. False if none was new. */
  async learn(keys: string[]): Promise<boolean> {
    const missing = keys.filter((key) => !this.#facts.has(key));
    for (const key of missing) {
      const deck = await this.#engine
        .ask({ ask: "cards.deck", list: `1 ${key}` })
        .catch(() => undefined);
      this.#facts.set(key, deck?.cards[0]);
    }
    return missing.length > 0;
  }
}

/** A card's cost, its name, and a mark unless it is fully modelled. */
export function cardFace(name: string, facts: CardFacts | undefined, copies = 1): Child[] {
  const status = facts?.status ?? "full";
  const isBlank = name === "blank";
  return [
    facts?.cost !== undefined &&
      !isBlank &&
      h("span", { class: "cost" }, String(facts.cost), spoken(" mana ")),
    h(
      "span",
      {},
      h("span", { class: "name" }, name),
      copies > 1 && h("span", { class: "copies" }, ` ×${copies}`),
      " ",
      status !== "full" && h("span", { class: "mark" }, status),
    ),
  ];
}
