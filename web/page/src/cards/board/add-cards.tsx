/** Putting cards on the table and in the deck. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { CardsDeckAnswer, CardsSearchRequest } from "#outs";
import { cardsRules } from "../../engine/engines.js";
import { Fold, Hint } from "../../ui/layout.js";
import { Sheet } from "../../ui/sheet.js";
import { CardFace } from "../card-face.js";
import { CardSearch } from "../card-search.js";
import { keyAmong, noteFacts, useFacts } from "../facts.js";
import { PasteDeck } from "../paste-deck.js";
import { asked, withCopies, type Entry, type Side } from "./position.js";
import type { Spot } from "./spot.js";
import type { Table } from "./use-table.js";

const TYPES: Partial<Record<Spot["zone"], CardsSearchRequest["type"]>> = {
  board: "minion location",
  hand: "minion spell weapon hero location",
  weapon: "weapon",
  power: "power",
};

/** A card that comes to the hand leaves the deck, if the deck has it. */
function withCard(side: Side, { zone }: Spot, entry: Entry): Side {
  if (zone === "hand") {
    return {
      ...side,
      hand: [...(side.hand ?? []), entry],
      deck: withCopies(side.deck, String(entry.card), -1),
    };
  }
  return { ...side, [zone]: zone === "board" ? [...side.board, entry] : entry };
}

export function AddSheet({
  table,
  spot,
  onClose,
}: {
  table: Table;
  spot: Spot;
  onClose: () => void;
}): VNode {
  const add = (entry: Entry): void => {
    onClose();
    table.editSide(spot.who, (side) => withCard(side, spot, entry));
  };
  const plain = (label: string, entry: Entry): VNode => (
    <button type="button" onClick={() => add(entry)}>
      {label}
    </button>
  );
  return (
    <Sheet title="Add a card" closeLabel="Cancel" height="tall" onClose={onClose}>
      <CardSearch
        label="Card"
        game="hearthstone"
        type={TYPES[spot.zone]}
        autofocus
        after={() =>
          spot.zone === "board" && plain("A minion with no text", { attack: 1, health: 1 })
        }
      >
        {(card) => (
          <button
            type="button"
            aria-label={`Add ${card.name}`}
            onClick={() => add({ card: keyAmong(Object.keys(table.now?.you.deck ?? {}), card) })}
          >
            Add
          </button>
        )}
      </CardSearch>
    </Sheet>
  );
}

export function DeckEditor({ table }: { table: Table }): VNode {
  const deck = table.now?.you.deck ?? {};
  const factsOf = useFacts(Object.keys(deck));
  const shift = (key: string, more: number) => (): void => {
    table.editSide("you", (side) => ({ ...side, deck: withCopies(side.deck, key, more) }));
  };
  /** The engine takes the hand and the board out of the list, and knows the class and its power. */
  const use = async ({ cards, format_name }: CardsDeckAnswer, list: string): Promise<void> => {
    const { you, enemy } = asked(table.now ?? table.shown);
    const held = { hand: you.hand, board: you.board, list };
    const [dealt] = (await cardsRules.ask({ ask: "cards.play", you: held, enemy, line: [] }))
      .outcomes;
    const from = dealt?.you as Side | undefined;
    const format = format_name?.toLowerCase() === "standard" ? "standard" : format_name && "wild";
    noteFacts(cards);
    table.edit((old) => ({
      ...old,
      format,
      you: {
        ...old.you,
        deck: from?.deck,
        ...(from?.class && { class: from.class, power: from.power }),
      },
    }));
  };
  return (
    <>
      <Fold title="Paste a deck">
        <PasteDeck hint="Your hand and your minions are taken out of it." onDeck={use} />
      </Fold>
      <Fold title="Add a card">
        <CardSearch label="Card" game="hearthstone">
          {(card) => (
            <button
              type="button"
              aria-label={`Add ${card.name}`}
              onClick={shift(keyAmong(Object.keys(deck), card), 1)}
            >
              Add
            </button>
          )}
        </CardSearch>
      </Fold>
      <Hint>What is left to draw. A blank is any card that would not help.</Hint>
      <DeckRows keys={[...Object.keys(deck), "blank"]}>
        {(key) => {
          const facts = factsOf(key);
          const name = facts?.name ?? key;
          return (
            <li key={key} class="spread">
              <span>
                <CardFace name={name} cost={facts?.cost} status={facts?.board_status} />
              </span>
              <strong>{deck[key] ?? 0}</strong>
              <button type="button" aria-label={`One less ${name}`} onClick={shift(key, -1)}>
                −
              </button>
              <button type="button" aria-label={`One more ${name}`} onClick={shift(key, 1)}>
                +
              </button>
            </li>
          );
        }}
      </DeckRows>
    </>
  );
}

/** A card whose last copy has gone keeps its row until the sheet closes, so that no row moves. */
function DeckRows({ keys, children }: { keys: string[]; children: (key: string) => VNode }): VNode {
  const seen = useRef(new Set<string>()).current;
  keys.forEach((key) => seen.add(key));
  return <ul class="deck-rows">{[...seen].map(children)}</ul>;
}
