/** The visits of the leg in hand. A tap on one corrects it. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DartsMatchAnswer, ScoredVisit } from "#outs";
import { faultWords } from "../../engine/faults.js";
import { useActions } from "../../engine/use-answer.js";
import { Form, TextField } from "../../ui/fields.js";
import { Hint, Panel } from "../../ui/layout.js";
import { Sheet } from "../../ui/sheet.js";
import { bedLabel } from "../bed-label.js";
import { nameOf, withVisits } from "./game.js";
import type { Scorer } from "./use-scorer.js";

export function visitWords({ hits, points, bust }: ScoredVisit): string {
  const darts = hits ? `${hits.map(bedLabel).join(", ")} ` : "";
  return darts + (bust ? "Bust" : hits ? `(${points})` : String(points));
}

interface Props {
  scorer: Scorer;
  standing: DartsMatchAnswer;
}

export function ScoreSheet({ scorer, standing }: Props): VNode | null {
  const [chosen, choose] = useState<number>();
  const { match } = scorer.game.value;
  const visits = standing.legs.at(-1)?.visits ?? [];
  const visit = chosen === undefined ? undefined : visits[chosen];
  return visits.length === 0 ? null : (
    <Panel title={`Leg ${standing.legs.length}`}>
      <Hint>Tap a visit to correct it.</Hint>
      <ol class="visits" style={{ "--players": match.players.length }}>
        {visits.map((each, place) => (
          <li key={place} style={{ gridColumn: String(each.player + 1) }}>
            <button type="button" onClick={() => choose(place)}>
              <span class="spoken">{nameOf(match, each.player)}: </span>
              <span>{visitWords(each)}</span> <strong>{each.left}</strong>
            </button>
          </li>
        ))}
      </ol>
      {visit && chosen !== undefined && (
        <Correction
          scorer={scorer}
          visit={visit}
          place={chosen}
          onClose={() => choose(undefined)}
        />
      )}
    </Panel>
  );
}

function Correction(props: {
  scorer: Scorer;
  visit: ScoredVisit;
  place: number;
  onClose: () => void;
}): VNode {
  const { scorer, visit, place, onClose } = props;
  const [typed, setTyped] = useState(visit.hits?.join(" ") ?? String(visit.points));
  const actions = useActions();
  const correct = async (): Promise<void> => {
    const text = typed.trim();
    const now = /^\d+$/.test(text) ? Number(text) : text.split(/[\s,]+/);
    const { match } = scorer.game.latest();
    await scorer.replace(
      withVisits(match, (visits) => visits.map((old, each) => (each === place ? now : old))),
    );
    onClose();
  };
  return (
    <Sheet
      title={`${nameOf(scorer.game.value.match, visit.player)}, from ${visit.score}`}
      onClose={onClose}
    >
      <Form onSubmit={() => actions.run(correct)}>
        <TextField
          label="The darts, or their total"
          autofocus
          value={typed}
          onChange={setTyped}
          fault={faultWords(actions.error)}
        />
        <Hint>Such as T20 S5 Miss, or 65.</Hint>
        <button class="primary">Correct it</button>
      </Form>
    </Sheet>
  );
}
