/** Sets the player's skill from an average and a doubles percentage. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { locate } from "../../engine/faults.js";
import { useActions } from "../../engine/use-answer.js";
import { bind, useRecord } from "../../state/use-record.js";
import { Form, NumberField } from "../../ui/fields.js";
import { Hint, Panel, Problem, Row } from "../../ui/layout.js";
import { measured, PLAYER, playerWith } from "../player.js";

export function AveragePanel(): VNode {
  const player = useRecord(PLAYER);
  const [value, change] = useState(() =>
    playerWith({ ...(player.value.source === "typed" && player.value), source: "typed" }),
  );
  const draft = { value, change };
  const actions = useActions();
  const faults = locate(actions.error, { average: "skill", doubles: "skill.doubles" });
  const save = async (): Promise<void> => {
    const known = await measured({ ...value, average: value.match_average ? "" : value.average });
    player.change(() => known);
  };
  return (
    <Panel title="From your average">
      <Hint>Take them from your scoring app or league sheet: points for three darts at 501.</Hint>
      <Form onSubmit={() => actions.run(save)}>
        <Row>
          <NumberField
            label="Match average"
            decimal
            placeholder={value.average && `${value.average} over whole legs`}
            {...bind(draft, "match_average")}
            fault={faults.average}
          />
          <NumberField
            label="Doubles hit, %"
            decimal
            placeholder="optional"
            {...bind(draft, "doubles")}
            fault={faults.doubles}
          />
        </Row>
        <button class="primary">{actions.isWorking ? "Saving…" : "Save"}</button>
        <Problem>{faults.general}</Problem>
      </Form>
      {player.value.warnings.map((warning) => (
        <Hint key={warning}>{warning}</Hint>
      ))}
    </Panel>
  );
}
