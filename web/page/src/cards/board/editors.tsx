/** The sheet that a tap on the table opens: that card's moves, its numbers and its keywords. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { faultWords } from "../../engine/faults.js";
import { Choice, Stepper, Toggle, type Options } from "../../ui/fields.js";
import { capitalised } from "../../ui/format.js";
import { Hint, Problem, Row } from "../../ui/layout.js";
import { Sheet } from "../../ui/sheet.js";
import { boardReading, CardNotes } from "../card-face.js";
import { useFacts } from "../facts.js";
import { DeckEditor } from "./add-cards.js";
import { legalMoves, MoveList } from "./moves.js";
import { counterWords, nameOf, withValues, type Entry, type Side } from "./position.js";
import { entryAt, faultIn, isMadeBy, numbersAt, type Spot } from "./spot.js";
import type { Table } from "./use-table.js";

const MINION_KEYWORDS = [
  "taunt",
  "divine shield",
  "stealth",
  "frozen",
  "windfury",
  "charge",
  "rush",
  "lifesteal",
  "poisonous",
  "reborn",
  "elusive",
  "immune",
];
const HERO_KEYWORDS = ["frozen", "immune"];
const CLASSES: Options = [
  ["", "None"],
  ...[
    "Death Knight",
    "Demon Hunter",
    "Druid",
    "Hunter",
    "Mage",
    "Paladin",
    "Priest",
    "Rogue",
    "Shaman",
    "Warlock",
    "Warrior",
  ].map((name) => [name.toLowerCase(), name] as const),
];
const FORMATS: Options = [
  ["", "As the cards suggest"],
  ["standard", "Standard"],
  ["wild", "Wild"],
];

interface Props {
  table: Table;
  spot: Spot;
  onClose: () => void;
}

export function SpotSheet({ table, spot, onClose }: Props): VNode {
  const entry = entryAt(table.shown, spot);
  const moves = legalMoves(table).filter(({ move }) => isMadeBy(move, spot));
  // Someone who has begun to play the turn out most likely wants to go on.
  const [isMoving, setMoving] = useState(table.board.value.line.length > 0 && moves.length > 0);
  const mayMove = spot.who === "you" && !["deck", "mana", "weapon"].includes(spot.zone);
  const whose = spot.who === "you" ? "Your" : "Enemy";
  return (
    <Sheet title={entry ? nameOf(entry) : `${whose} ${spot.zone}`} onClose={onClose} height="low">
      {mayMove && (
        <Row>
          <Toggle on={!isMoving} onChange={() => setMoving(false)}>
            Change it
          </Toggle>
          <Toggle on={isMoving} onChange={() => setMoving(true)}>
            Its moves
          </Toggle>
        </Row>
      )}
      {isMoving ? (
        <MoveList moves={moves} table={table} onMade={onClose} />
      ) : !table.now ? (
        <Hint>The board can't be changed at this point of the turn. Go on with it, or undo.</Hint>
      ) : spot.zone === "deck" ? (
        <DeckEditor table={table} />
      ) : entry ? (
        <EntryEditor table={table} spot={spot} entry={entry} onClose={onClose} />
      ) : (
        <HeroEditor table={table} spot={spot} />
      )}
    </Sheet>
  );
}

interface FieldsProps<T> {
  table: Table;
  spot: Spot;
  labels: Record<string, string>;
  /** What was typed comes before what the engine filled in. */
  typed: T | undefined;
  shown: T;
  onChange: (values: Partial<T>, typing: string) => void;
}

function NumberFields<T extends Entry | Side>({
  table,
  spot,
  labels,
  typed,
  shown,
  onChange,
}: FieldsProps<T>): VNode {
  const [faultyKey] = faultIn(spot, table.error) ?? [];
  /** Secrets that are listed are shown by their number. */
  const text = (value: unknown = ""): string =>
    String(Array.isArray(value) ? value.length : (value as string | number));
  return (
    <>
      <div class="numbers">
        {Object.entries(labels).map(([key, label]) => (
          <Stepper
            key={key}
            label={label}
            placeholder={key === "deck_size" ? "many" : "0"}
            value={text(typed?.[key] ?? shown[key])}
            onChange={(value) => onChange({ [key]: value } as Partial<T>, key)}
            fault={key === faultyKey ? faultWords(table.error) : undefined}
          />
        ))}
      </div>
      <Problem>{!(String(faultyKey) in labels) && faultWords(table.error)}</Problem>
    </>
  );
}

function Keywords(props: {
  all: string[];
  on: string[];
  onChange: (keywords: string[]) => void;
}): VNode {
  const { all, on, onChange } = props;
  return (
    <>
      {[...new Set([...all, ...on])].map((keyword) => (
        <Toggle
          key={keyword}
          on={on.includes(keyword)}
          onChange={(isOn) =>
            onChange(isOn ? [...on, keyword] : on.filter((each) => each !== keyword))
          }
        >
          {capitalised(keyword)}
        </Toggle>
      ))}
    </>
  );
}

function EntryEditor({ table, spot, entry, onClose }: Props & { entry: Entry }): VNode {
  const key = String(entry.card ?? "blank");
  const facts = useFacts([key])(key);
  const typed = table.now && entryAt(table.now, spot);
  /** Nothing in its place removes the card. */
  const replace = (change: (old: Entry) => Entry | undefined, typing?: string): void => {
    table.editSide(
      spot.who,
      (side) => {
        if ("place" in spot) {
          const edited = side[spot.zone]?.flatMap((old, place) =>
            place === spot.place ? (change(old) ?? []) : old,
          );
          return { ...side, [spot.zone]: edited };
        }
        return {
          ...side,
          [spot.zone]: change(typed ?? entry) ?? (spot.zone === "power" ? null : undefined),
        };
      },
      typing,
    );
  };
  const set = (values: Partial<Entry>, typing?: string): void => {
    replace((old) => withValues(old, values), typing);
  };
  const isSpell = spot.zone === "hand" && entry.health === undefined;
  return (
    <>
      <NumberFields
        table={table}
        spot={spot}
        labels={isSpell ? { cost: "Cost" } : numbersAt(spot)}
        typed={typed}
        shown={entry}
        onChange={set}
      />
      {spot.zone === "board" && (
        <div class="keywords">
          <Toggle on={entry.asleep ?? false} onChange={(asleep) => set({ asleep })}>
            Asleep
          </Toggle>
          <Toggle on={entry.silenced ?? false} onChange={(silenced) => set({ silenced })}>
            Silenced
          </Toggle>
          <Keywords
            all={MINION_KEYWORDS}
            on={typed?.keywords ?? entry.keywords ?? []}
            onChange={(keywords) => set({ keywords })}
          />
        </div>
      )}
      <button
        type="button"
        onClick={() => {
          onClose();
          replace(() => undefined);
        }}
      >
        Remove it
      </button>
      {entry.card !== undefined && facts && <CardNotes card={boardReading(facts)} />}
    </>
  );
}

function HeroEditor({ table, spot }: Omit<Props, "onClose">): VNode {
  const { who } = spot;
  const [typed, shown] = [table.now?.[who], table.shown[who]];
  const counters = typed?.counters ?? {};
  const set = (values: Partial<Side>, typing?: string): void => {
    table.editSide(who, (old) => withValues(old, values), typing);
  };
  return (
    <>
      <NumberFields
        table={table}
        spot={spot}
        labels={numbersAt(spot)}
        typed={typed}
        shown={shown}
        onChange={set}
      />
      {spot.zone === "mana" && (
        <div class="numbers">
          {[...new Set(["corpses", ...Object.keys(counters)])].map((name) => (
            <Stepper
              key={name}
              label={capitalised(counterWords(name))}
              placeholder="0"
              value={String(counters[name] ?? "")}
              onChange={(count) => set({ counters: { ...counters, [name]: count } }, name)}
            />
          ))}
        </div>
      )}
      {spot.zone === "hero" && (
        <div class="keywords">
          <Keywords
            all={HERO_KEYWORDS}
            on={typed?.keywords ?? shown.keywords ?? []}
            onChange={(keywords) => set({ keywords })}
          />
        </div>
      )}
      {spot.zone === "hero" && who === "you" && (
        <Row>
          <Choice
            label="Class"
            options={CLASSES}
            value={shown.class ?? ""}
            onChange={(name) => set({ class: name, power: undefined })}
          />
          <Choice
            label="Random cards come from"
            options={FORMATS}
            value={table.shown.format ?? ""}
            onChange={(format) => table.edit((old) => ({ ...old, format }))}
          />
        </Row>
      )}
    </>
  );
}
