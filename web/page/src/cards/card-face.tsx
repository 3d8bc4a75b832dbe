import type { VNode } from "preact";
import type { CardFacts, CardStatus } from "#outs";
import { pageWords } from "../engine/faults.js";
import { capitalised, listed } from "../ui/format.js";
import { Hint, Spoken } from "../ui/layout.js";

export function Cost({ cost }: { cost: number | undefined }): VNode | null {
  return cost === undefined ? null : (
    <span class="cost">
      {cost}
      <Spoken> mana </Spoken>
    </span>
  );
}

interface FaceProps {
  name: string;
  cost?: number | undefined;
  status?: CardStatus | undefined;
}

/** A card's cost, its name, and a mark unless it is fully modelled. */
export function CardFace({ name, cost, status = "full" }: FaceProps): VNode {
  return (
    <>
      <Cost cost={name === "blank" ? undefined : cost} />
      <span>
        <span class="name">{name}</span> {status !== "full" && <span class="mark">{status}</span>}
      </span>
    </>
  );
}

/** What a card is to one of the two models: its rules in words, and how much of it is modelled. */
export interface Reading {
  words: string;
  status: CardStatus;
}

/** Only a catalogue has the cards' own text. */
function printedText({ text }: CardFacts): string | undefined {
  return text
    ?.replace(/<\/?[bi]>|\[x\]|[$#]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function countedReading(facts: CardFacts): Reading {
  const { effects, status } = facts;
  return { words: printedText(facts) ?? (effects ? pageWords(effects) : ""), status };
}

export function boardReading(facts: CardFacts): Reading {
  const { attack, health, board_type = "card", board_status = "full" } = facts;
  const stats = attack === undefined ? "" : `${attack}/${health ?? 0} `;
  return {
    words: listed(capitalised(stats + board_type), printedText(facts)),
    status: board_status,
  };
}

const STATUS_WORDS = {
  full: "",
  partial: "Part of it is left out. That part could only help, so the odds may be higher.",
  unmodelled: "It is not modelled, so it is never played.",
};

export function CardNotes({ card: { words, status } }: { card: Reading }): VNode {
  return <Hint>{listed(words, STATUS_WORDS[status])}</Hint>;
}
