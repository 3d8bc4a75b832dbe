/** A turn of any card game, or with the user's own cards. */
import type { VNode } from "preact";
import type { CardFacts, CardsOddsAnswer } from "#outs";
import { cardsOdds } from "../../engine/engines.js";
import { faultWords, locate, pageWords, type Faults } from "../../engine/faults.js";
import { useAnswer } from "../../engine/use-answer.js";
import { bind, useRecord, type Held } from "../../state/use-record.js";
import { Choice, NumberField, Stepper, TextField, type Options } from "../../ui/fields.js";
import { listed } from "../../ui/format.js";
import { Fold, Hint, Panel, Problem, Row } from "../../ui/layout.js";
import { SheetButton } from "../../ui/sheet.js";
import { Working } from "../../ui/working.js";
import { openOnBoard } from "../board/position.js";
import { CardSearch } from "../card-search.js";
import { keyAmong, noteFacts, useFacts } from "../facts.js";
import { PasteDeck } from "../paste-deck.js";
import { OutsAndCurve, Plan, Ranking } from "../study.js";
import { Caveats, Verdict } from "../verdict.js";
import { CardTable } from "./card-table.js";
import { boardPositionOf } from "./to-board.js";
import {
  EMPTY_TURN,
  extrasWords,
  moved,
  pile,
  requestOf,
  TURN,
  TYPED_KEYS,
  withDeck,
  type Turn,
} from "./turn.js";

const NO_GOAL = "Give the enemy's health, or the cards to hold.";
const TAUNTS: Options = [
  ["", "No"],
  ["yes", "Yes"],
];
const GAMES: Options = [
  ["hearthstone", "Hearthstone's"],
  ["", "None"],
];

export function TurnView(): VNode {
  const turn = useRecord(TURN);
  const { value } = turn;
  const factsOf = useFacts(value.cards.filter(({ own }) => !own).map(({ key }) => key));
  const nameOf = (key: string): string => factsOf(key)?.name ?? key;
  const request = requestOf(value);
  const hasGoal = request.health !== undefined || request.find !== undefined;
  const odds = useAnswer(cardsOdds, hasGoal && { ...request, plan: true });
  const faults = locate(odds.error, TYPED_KEYS);
  // A goal that names no card has odds of 0, which would pass for an answer.
  const unmatched = odds.shown?.warnings.find((warning) => warning.startsWith("find: "));
  const goalFault = unmatched && pageWords(unmatched.slice("find: ".length));
  const answer = hasGoal && !goalFault ? odds.shown : undefined;
  const basis = listed(value.draw && `draws ${value.draw} first`, extrasWords(value));
  const best = answer && (answer.exact ? answer.odds : answer.lower) !== "0/1" && answer.best;
  return (
    <div class="cards">
      <Verdict
        work={odds}
        fault={hasGoal ? (faultWords(odds.error) ?? goalFault) : NO_GOAL}
        undo={turn.undo}
      >
        {listed(basis, best && `First: ${nameOf(best)}`)}
      </Verdict>
      <div class="position stack">
        <div class="panel">
          <Row>
            <Stepper label="Mana" placeholder="10" {...bind(turn, "mana")} fault={faults.mana} />
            <Stepper label="Enemy health" {...bind(turn, "health")} fault={faults.health} />
          </Row>
          <Row>
            <TextField
              label="Or win by holding"
              placeholder="such as 2 Fireball"
              {...bind(turn, "find")}
              fault={faults.find ?? (hasGoal ? goalFault : undefined)}
            />
            <NumberField
              label="Draws first"
              placeholder="0"
              {...bind(turn, "draw")}
              fault={faults.draw}
            />
          </Row>
        </div>
        <div class="panel">
          <CardTable turn={turn} factsOf={factsOf} />
          <Problem>{faults.general}</Problem>
          <Hint>
            Tap a place to bring a copy there. That says where the cards lie, and plays none of
            them.
          </Hint>
          <Row>
            <AddCard turn={turn} />
            {value.game !== "" && (
              <button type="button" onClick={() => openOnBoard(boardPositionOf(value))}>
                To the board
              </button>
            )}
            <button type="button" onClick={() => turn.change(() => EMPTY_TURN)}>
              Clear
            </button>
          </Row>
        </div>
        <MoreFields turn={turn} faults={faults} />
        <Fold title="Paste a deck">
          <PasteDeck
            hint="It takes the place of every card above. Undo brings them back."
            onDeck={(deck) => {
              noteFacts(deck.cards.filter(({ known }) => known));
              turn.change((old) => withDeck(old, deck));
            }}
          />
        </Fold>
      </div>
      <div class="findings stack">
        <Working label="Searching" work={odds} />
        {answer && <Caveats work={odds} nameOf={nameOf} />}
        {answer && <Plays answer={answer} stale={!odds.fresh} nameOf={nameOf} />}
        {answer && (
          <OutsAndCurve
            request={request}
            odds={odds}
            hasCurve={request.health !== undefined}
            axis="Enemy health and armor"
            nameOf={nameOf}
          />
        )}
      </div>
    </div>
  );
}

function Plays(props: {
  answer: CardsOddsAnswer;
  stale: boolean;
  nameOf: (key: string) => string;
}): VNode {
  const { answer, stale, nameOf } = props;
  const plays = Object.entries((answer.exact ? answer.plays : answer.play_bounds) ?? {});
  // A plan of nothing but draws gives the player nothing to do.
  const hasPlay = JSON.stringify(answer.plan ?? {}).includes('"kind":"play"');
  return (
    <>
      {plays.length > 0 && (
        <Panel title="First plays" stale={stale}>
          <Ranking rows={plays.map(([key, odds]) => [nameOf(key), odds])} />
        </Panel>
      )}
      {answer.plan && hasPlay && <Plan plan={answer.plan} stale={stale} />}
    </>
  );
}

function MoreFields({
  turn,
  faults,
}: {
  turn: Held<Turn>;
  faults: Faults<(typeof TYPED_KEYS)[number]>;
}): VNode {
  const field = (key: (typeof TYPED_KEYS)[number]) => ({ ...bind(turn, key), fault: faults[key] });
  return (
    <Fold title="More about the turn" open={extrasWords(turn.value) !== ""}>
      <Row>
        <TextField label="Unused hero power" placeholder="such as Fireblast" {...field("powers")} />
        <NumberField label="Attack ready" placeholder="0" {...field("attack")} />
      </Row>
      <Row>
        <NumberField label="Your health" placeholder="full" {...field("own_health")} />
        <Choice label="Taunt in the way" options={TAUNTS} {...bind(turn, "taunt")} />
      </Row>
      <Row>
        <TextField
          label="Enemy minions' health"
          placeholder="such as 3, 2"
          {...field("enemy_minions")}
        />
        <TextField label="Counters" placeholder="such as played=1" {...field("counters")} />
      </Row>
      <Choice label="Limits and fatigue" options={GAMES} {...field("game")} />
    </Fold>
  );
}

/** In a sheet, where the table's growing moves nothing. */
function AddCard({ turn }: { turn: Held<Turn> }): VNode {
  const add = (card: CardFacts, to: "hand" | "deck" | "power"): void => {
    turn.change((old) => {
      const key = keyAmong(Object.keys(pile(old, "deck")), card);
      if (to === "power") {
        return { ...old, powers: key };
      }
      const isInDeck = to === "hand" && old.cards.some((row) => row.key === key && row.deck > 0);
      return moved(old, key, isInDeck ? "deck" : undefined, to);
    });
  };
  const make = (key: string): void => {
    const row = { key, own: { cost: "", text: "" }, hand: 1, board: 0, deck: 0, gone: 0 };
    turn.change((old) => ({
      ...old,
      cards: [...old.cards.filter((each) => each.key !== key), row],
    }));
  };
  return (
    <SheetButton label="Add a card" height="tall">
      {(close) => (
        <CardSearch
          label="Card"
          autofocus
          after={(typed) =>
            typed && (
              <button
                type="button"
                onClick={() => {
                  make(typed);
                  close();
                }}
              >
                Make my own card of this name
              </button>
            )
          }
        >
          {(card) =>
            (card.type === "power" ? (["power"] as const) : (["hand", "deck"] as const)).map(
              (to) => (
                <button
                  key={to}
                  type="button"
                  aria-label={`+ ${to}: ${card.name}`}
                  onClick={() => add(card, to)}
                >
                  + {to}
                </button>
              ),
            )
          }
        </CardSearch>
      )}
    </SheetButton>
  );
}
