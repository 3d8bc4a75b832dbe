/** A row for each card and a column for each zone, so that moving a card moves nothing else. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Held } from "../../state/use-record.js";
import { NumberField, TextArea } from "../../ui/fields.js";
import { capitalised } from "../../ui/format.js";
import { classes, Hint } from "../../ui/layout.js";
import { Sheet } from "../../ui/sheet.js";
import { CardFace, CardNotes, countedReading } from "../card-face.js";
import type { FactsOf } from "../facts.js";
import { moved, sourceFor, ZONES, type CardRow, type Turn, type Zone } from "./turn.js";

interface Props {
  turn: Held<Turn>;
  factsOf: FactsOf;
}

function Face({ row, factsOf }: { row: CardRow; factsOf: FactsOf }): VNode {
  const facts = row.own ? undefined : factsOf(row.key);
  const ownCost = row.own?.text ? Number(row.own.cost) || 0 : undefined;
  return (
    <CardFace name={facts?.name ?? row.key} cost={facts?.cost ?? ownCost} status={facts?.status} />
  );
}

export function CardTable({ turn, factsOf }: Props): VNode {
  const [chosen, choose] = useState<string>();
  const { cards } = turn.value;
  const chosenRow = cards.find(({ key }) => key === chosen);
  const bring = (key: string, to: Zone): void => {
    turn.change((old) => {
      const from = sourceFor(
        old.cards.find((row) => row.key === key),
        to,
      );
      return from ? moved(old, key, from, to) : old;
    });
  };
  return (
    <>
      <table class="zones">
        <thead>
          <tr>
            <th scope="col">Card</th>
            {ZONES.map((zone) => (
              <th key={zone} scope="col">
                {capitalised(zone)}{" "}
                <span class="size">{cards.reduce((sum, row) => sum + row[zone], 0)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cards.map((row) => (
            <tr key={row.key}>
              <th scope="row">
                <button type="button" onClick={() => choose(row.key)}>
                  <Face row={row} factsOf={factsOf} />
                </button>
              </th>
              {ZONES.map((zone) => (
                <td key={zone}>
                  <button
                    type="button"
                    class={classes(row[zone] > 0 && "held")}
                    aria-label={`${factsOf(row.key)?.name ?? row.key} to ${zone}, which has ${row[zone]}`}
                    onClick={() => bring(row.key, zone)}
                  >
                    {row[zone] || ""}
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {chosenRow && (
        <CardSheet
          turn={turn}
          factsOf={factsOf}
          row={chosenRow}
          onClose={() => choose(undefined)}
        />
      )}
    </>
  );
}

function CardSheet({
  turn,
  factsOf,
  row,
  onClose,
}: Props & { row: CardRow; onClose: () => void }): VNode {
  const { key, own } = row;
  const facts = own ? undefined : factsOf(key);
  const shift = (from?: Zone, to?: Zone) => (): void => {
    turn.change((old) => moved(old, key, from, to));
  };
  const ownField = (field: "cost" | "text") => ({
    value: own?.[field] ?? "",
    onChange(typed: string): void {
      const edited = (each: CardRow): CardRow =>
        each.key === key && each.own ? { ...each, own: { ...each.own, [field]: typed } } : each;
      turn.change((old) => ({ ...old, cards: old.cards.map(edited) }), { typing: field });
    },
  });
  const remove = (): void => {
    turn.change((old) => ({ ...old, cards: old.cards.filter((each) => each.key !== key) }));
    onClose();
  };
  return (
    <Sheet title={<Face row={row} factsOf={factsOf} />} onClose={onClose}>
      {facts && <CardNotes card={countedReading(facts)} />}
      {own && (
        <>
          <NumberField label="Cost" placeholder="0" {...ownField("cost")} />
          <TextArea
            label="What it does"
            rows={2}
            placeholder="Deal 3 damage. Draw a card."
            {...ownField("text")}
          />
          <Hint>
            Write it as Hearthstone would. With no text, the card is held but never played.
          </Hint>
        </>
      )}
      {ZONES.map((zone) => (
        <div key={zone} class="spread">
          <span>
            {capitalised(zone)}: <strong>{row[zone]}</strong>
          </span>
          <button type="button" aria-label={`One less in ${zone}`} onClick={shift(zone)}>
            −
          </button>
          <button type="button" aria-label={`One more in ${zone}`} onClick={shift(undefined, zone)}>
            +
          </button>
        </div>
      ))}
      <button type="button" onClick={remove}>
        Remove this card
      </button>
    </Sheet>
  );
}
