/** A hand that is tapped in or dealt at random, marked with what to keep. */
import type { VNode } from "preact";
import type { DeckRow, OpeningChoice } from "#outs";
import { cardsOdds } from "../../engine/engines.js";
import { faultWords, given } from "../../engine/faults.js";
import { useAnswer } from "../../engine/use-answer.js";
import { bind, type Held } from "../../state/use-record.js";
import { Stepper } from "../../ui/fields.js";
import { percent, shareOf } from "../../ui/format.js";
import { classes, Hint, Panel, Row } from "../../ui/layout.js";
import { Ranking } from "../study.js";
import { requestOf, type Opening } from "./opening.js";

interface Props {
  opening: Held<Opening>;
  deck: DeckRow[];
  size: number;
}

function copiesIn(cards: string[], name: string): number {
  return cards.filter((each) => each === name).length;
}

function choiceWords({ keep, put_back }: OpeningChoice): string {
  const names = Object.entries(keep ?? {}).map(([name, count]) =>
    count > 1 ? `${count} ${name}` : name,
  );
  if (!keep || names.length === 0) {
    return keep ? "Replace them all" : "Take a mulligan";
  }
  return Object.keys(put_back).length === 0 ? "Keep them all" : `Keep ${names.join(", ")}`;
}

function dealtFrom(deck: DeckRow[], size: number): string[] {
  const cards = deck.flatMap(({ name, count }) => Array<string>(count).fill(name));
  return Array.from({ length: size }, () => cards.splice(Math.random() * cards.length, 1)).flat();
}

export function DealtHand({ opening, deck, size }: Props): VNode {
  const hand = opening.value.hand.slice(0, size);
  const isDealt = hand.length === size;
  const odds = useAnswer(
    cardsOdds,
    isDealt && { ...requestOf(opening.value), hand, ...given({ taken: opening.value.taken }) },
  );
  const best = odds.fresh?.choices?.[0];
  const change = (edit: (cards: string[]) => string[]): void => {
    opening.change((old) => ({ ...old, hand: edit(old.hand.slice(0, size)).slice(0, size) }));
  };
  const slot = (_: unknown, place: number): VNode => {
    const name = hand[place];
    if (name === undefined) {
      return <span key={place} class="dealt" />;
    }
    const isKept = copiesIn(hand.slice(0, place), name) < (best?.keep?.[name] ?? 0);
    return (
      <button
        key={place}
        type="button"
        class={classes("dealt", best && (isKept ? "kept" : "back"))}
        onClick={() => change((cards) => cards.filter((_name, each) => each !== place))}
      >
        <span>{name}</span> <small>{best && (isKept ? "keep" : "put back")}</small>
      </button>
    );
  };
  return (
    <Panel title="A dealt hand">
      <div class="slots" role="group" aria-label="The hand">
        {Array.from({ length: size }, slot)}
      </div>
      <p class={classes("keep", odds.error && "problem")} role="status">
        {faultWords(odds.error) ??
          (best
            ? `${choiceWords(best)}: ${percent(shareOf(best.odds))}`
            : `Tap the ${size} cards that you were dealt.`)}
      </p>
      <Row>
        <button type="button" onClick={() => change(() => dealtFrom(deck, size))}>
          Deal at random
        </button>
        <button type="button" onClick={() => change(() => [])}>
          Clear the hand
        </button>
      </Row>
      <div class="chips" role="group" aria-label="The deck">
        {deck.map(({ key, name, count }) => (
          <button
            key={key}
            type="button"
            aria-disabled={isDealt || copiesIn(hand, name) >= count}
            onClick={() =>
              change((cards) => (copiesIn(cards, name) < count ? [...cards, name] : cards))
            }
          >
            {name} <span class="copies">×{count}</span>
          </button>
        ))}
      </div>
      {opening.value.game === "magic" && (
        <Stepper label="Mulligans taken" placeholder="0" {...bind(opening, "taken")} />
      )}
      {odds.fresh?.choices && (
        <>
          <Hint>Every choice, for this goal alone.</Hint>
          <Ranking rows={odds.fresh.choices.map((choice) => [choiceWords(choice), choice.odds])} />
        </>
      )}
    </Panel>
  );
}
