/** Finds cards by a few letters of their names. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { CardFacts, CardsSearchRequest } from "#outs";
import { cardsRules } from "../engine/engines.js";
import { faultWords } from "../engine/faults.js";
import { useWork } from "../engine/use-answer.js";
import { TextField } from "../ui/fields.js";
import { grouped, plural } from "../ui/format.js";
import { classes } from "../ui/layout.js";
import { boardReading, CardFace, countedReading } from "./card-face.js";
import { noteFacts } from "./facts.js";

const MOST_SHOWN = 12;

interface Props {
  label: string;
  type?: CardsSearchRequest["type"];
  /** Searches the board's cards, with tokens and locations. */
  game?: "hearthstone";
  autofocus?: boolean;
  /** The buttons beside a card that was found. */
  children: (card: CardFacts) => ComponentChildren;
  /** What follows the cards that were found. */
  after?: (typed: string) => ComponentChildren;
}

export function CardSearch({ label, type, game, autofocus, children, after }: Props): VNode {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const found = useWork(name === "" ? undefined : name, async (watch) => {
    const answer = await cardsRules.ask(
      { ask: "cards.search", name, type, game, limit: MOST_SHOWN },
      watch,
    );
    noteFacts(answer.cards);
    return answer;
  });
  const read = game ? boardReading : countedReading;
  const answer = name === "" ? undefined : found.shown;
  return (
    <div class="search">
      <TextField
        label={label}
        placeholder="A few letters of its name"
        autofocus={autofocus}
        value={typed}
        onChange={setTyped}
        fault={faultWords(found.error)}
      />
      <p class="hint" role="status">
        {answer && totalWords(answer.total)}
      </p>
      <ul class={classes("found", !found.fresh && "stale")}>
        {answer?.cards.map((card) => (
          <li key={card.key}>
            <div>
              <p>
                <CardFace name={card.name} cost={card.cost} status={read(card).status} />
              </p>
              <p class="hint">{read(card).words}</p>
            </div>
            {children(card)}
          </li>
        ))}
      </ul>
      {after?.(name)}
    </div>
  );
}

function totalWords(total: number): string {
  if (total === 0) {
    return "No card has that in its name. A catalogue in Your data adds newer ones.";
  }
  return total > MOST_SHOWN
    ? `The first ${MOST_SHOWN} of ${grouped(total)}.`
    : `${plural(total, "card")}.`;
}
