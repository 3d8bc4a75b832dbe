import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../../ui/fields.js";
import { plural } from "../../ui/format.js";
import type { Visit } from "./game.js";

interface Props {
  /** The score that the visit began with. */
  left: number | undefined;
  onTotal: (visit: Visit) => void;
}

const DIGITS = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "0"];

/** A visit's total. One that leaves nothing is entered with the number of darts that it took. */
export function TotalPad({ left, onTotal }: Props): VNode {
  const [typed, setTyped] = useState("");
  const type = (text: string): void => {
    setTyped(text.replace(/\D/g, "").slice(0, 3));
  };
  const enter = (visit: Visit): void => {
    setTyped("");
    onTotal(visit);
  };
  const key = (label: string, press: () => void, name?: string): VNode => (
    <button type="button" aria-label={name} onClick={press}>
      {label}
    </button>
  );
  const total = Number(typed);
  const finishes = typed !== "" && total === left;
  return (
    <Form
      onSubmit={() => {
        if (typed !== "") {
          enter(total);
        }
      }}
    >
      <div class="keypad totals" role="group" aria-label="A visit's total">
        <input
          type="text"
          inputmode="none"
          autocomplete="off"
          aria-label="Total"
          placeholder="Total"
          value={typed}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
        {key("⌫", () => type(typed.slice(0, -1)), "Delete a digit")}
        {DIGITS.map((digit) => key(digit, () => type(typed + digit)))}
        {key("Bust", () => enter({ total: 0, bust: true }))}
        <button class="primary" aria-disabled={typed === ""}>
          Enter
        </button>
        {[1, 2, 3].map((darts) => (
          <button
            key={darts}
            type="button"
            class="out"
            disabled={!finishes}
            onClick={() => enter({ total, darts })}
          >
            Out in {plural(darts, "dart")}
          </button>
        ))}
      </div>
    </Form>
  );
}
