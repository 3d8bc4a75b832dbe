import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CardsDeckAnswer } from "#outs";
import { faultWords, pageWords } from "../engine/faults.js";
import { useActions } from "../engine/use-answer.js";
import { Form, TextArea } from "../ui/fields.js";
import { plural } from "../ui/format.js";
import { Hint } from "../ui/layout.js";
import { readDeck } from "./facts.js";

interface Props {
  /** Says what the deck takes the place of. */
  hint: string;
  onDeck: (deck: CardsDeckAnswer, list: string) => Promise<void> | void;
}

export function PasteDeck({ hint, onDeck }: Props): VNode {
  const [list, setList] = useState("");
  const [used, setUsed] = useState<CardsDeckAnswer>();
  const actions = useActions();
  const use = async (): Promise<void> => {
    setUsed(undefined);
    const deck = await readDeck(list);
    await onDeck(deck, list);
    setUsed(deck);
  };
  return (
    <Form onSubmit={() => actions.run(use)}>
      <TextArea
        label="Deck code or list"
        rows={3}
        placeholder="2 Fireball, Frostbolt, 8 blank"
        value={list}
        onChange={setList}
        fault={faultWords(actions.error)}
      />
      <button class="primary">Use this deck</button>
      <div role="status">
        <Hint>{used ? `${used.title ?? "The deck"} has ${plural(used.size, "card")}.` : hint}</Hint>
        {used?.warnings.map((warning) => (
          <Hint key={warning}>{pageWords(warning)}</Hint>
        ))}
      </div>
    </Form>
  );
}
