/** What the engine knows of each card on the page. */
import { OutsError, type CardFacts, type CardsDeckAnswer } from "#outs";
import { cardsRules } from "../engine/engines.js";
import { fault } from "../engine/faults.js";
import { useWork } from "../engine/use-answer.js";
import { catalogFile } from "../state/files.js";

/** By key: a name that the engine resolves to just that card. */
const known = new Map<string, CardFacts | undefined>();

// Another catalogue may give a name another meaning.
catalogFile.changed.listen(() => {
  known.clear();
});

export function noteFacts(cards: CardFacts[]): void {
  for (const card of cards) {
    known.set(card.key, card);
  }
}

/** Asks about each key alone, so that an unknown one spoils no other. */
async function learn(keys: string[]): Promise<void> {
  for (const key of keys.filter((each) => !known.has(each))) {
    try {
      known.set(key, (await cardsRules.ask({ ask: "cards.deck", list: `1 ${key}` })).cards[0]);
    } catch (error) {
      if (!(error instanceof OutsError)) {
        throw error;
      }
      known.set(key, undefined);
    }
  }
}

export type FactsOf = (key: string) => CardFacts | undefined;

export function useFacts(keys: string[]): FactsOf {
  const missing = keys.filter((key) => !known.has(key));
  useWork(missing.length > 0 ? JSON.stringify(keys) : undefined, () => learn(missing));
  return (key) => known.get(key);
}

/** A deck may hold another printing of the card that a search found, and that is the one meant. */
export function keyAmong(keys: string[], { key, name }: CardFacts): string {
  return keys.includes(key) ? key : (keys.find((each) => known.get(each)?.name === name) ?? key);
}

/** Any words at all can be read as a list of unknown cards, so a list needs a count or a card. */
export async function readDeck(list: string): Promise<CardsDeckAnswer> {
  const deck = await cardsRules.ask({ ask: "cards.deck", list });
  if (!deck.cards.some((card) => card.known)) {
    if (deck.form === "code") {
      throw fault(["list"], "none of this code's cards is built in; load a catalogue in Your data");
    }
    if (!/\d/.test(list)) {
      throw fault(["list"], "that is not a deck code, or a list such as 2 Fireball");
    }
  }
  return deck;
}
