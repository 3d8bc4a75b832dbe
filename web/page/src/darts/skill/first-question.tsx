import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { faultWords } from "../../engine/faults.js";
import { useActions } from "../../engine/use-answer.js";
import { useRecord } from "../../state/use-record.js";
import { Form, NumberField } from "../../ui/fields.js";
import { measured, PLAYER, playerWith } from "../player.js";

/** Asks a new player for the one figure that they know. It is gone once they have answered. */
export function FirstQuestion(): VNode | null {
  const player = useRecord(PLAYER);
  const [typed, setTyped] = useState("");
  const actions = useActions();
  if (player.value !== PLAYER.initial || player.isGuest) {
    return null;
  }
  const adopt = (values: Parameters<typeof playerWith>[0]): void => {
    actions.run(async () => {
      const known = await measured(playerWith(values));
      player.change(() => known);
    });
  };
  return (
    <section class="panel welcome" aria-label="Your skill">
      <Form onSubmit={() => adopt({ source: "typed", match_average: typed.trim() })}>
        <NumberField
          label="What is your match average?"
          decimal
          placeholder="such as 45"
          value={typed}
          onChange={setTyped}
          fault={faultWords(actions.error)}
        />
        <button class="primary">Save</button>
        <button type="button" onClick={() => adopt(PLAYER.initial)}>
          Skip
        </button>
      </Form>
    </section>
  );
}
