/** The chance to hold certain cards by each turn, and what to keep of a dealt hand. */
import type { VNode } from "preact";
import type { CardsOpeningAnswer } from "#outs";
import { cardsOdds, cardsRules } from "../../engine/engines.js";
import { faultWords, locate, pageWords } from "../../engine/faults.js";
import { useAnswer } from "../../engine/use-answer.js";
import { bind, useRecord } from "../../state/use-record.js";
import { Columns } from "../../ui/columns.js";
import { Choice, Stepper, TextField, Toggle, type Options } from "../../ui/fields.js";
import { listed, percent, plural, shareOf, sharesOf } from "../../ui/format.js";
import { Hint, Panel, Problem, Row } from "../../ui/layout.js";
import { SheetButton } from "../../ui/sheet.js";
import { Working } from "../../ui/working.js";
import { PasteDeck } from "../paste-deck.js";
import { VerdictBar } from "../verdict.js";
import { DealtHand } from "./dealt-hand.js";
import { OPENING, requestOf, type Opening } from "./opening.js";

const GAMES: Options = [
  ["hearthstone", "Hearthstone"],
  ["magic", "Magic"],
  ["yugioh", "Yu-Gi-Oh"],
];

export function OpeningView(): VNode {
  const opening = useRecord(OPENING);
  const { value } = opening;
  const request = requestOf(value);
  const hasGoal = value.find.trim() !== "";
  const deck = useAnswer(cardsRules, { ask: "cards.deck", list: value.list, game: request.game });
  const odds = useAnswer(cardsOdds, hasGoal && request);
  const faults = locate(odds.error, ["find", "tags", "turns", "mulligans", "game"]);
  const answer = hasGoal ? odds.shown : undefined;
  const set = (part: Partial<Opening>): void => {
    opening.change((old) => ({ ...old, ...part }));
  };
  const names = deck.shown?.cards.map(({ name }) => name).filter((name) => name !== "blank") ?? [];
  return (
    <div class="cards">
      <VerdictBar
        figure={answer ? percent(shareOf(answer.odds)) : "–"}
        stale={answer && !odds.fresh}
        undo={opening.undo}
      >
        {answer ? (
          <>
            <p class="first">
              {" "}
              by turn {answer.by_turn.length} ({answer.odds})
            </p>{" "}
            <p class="rest">{settingWords(answer)}</p>
          </>
        ) : (
          <p class="rest">
            {hasGoal ? (faultWords(odds.error) ?? "Working it out…") : "Say which cards to hold."}
          </p>
        )}
      </VerdictBar>
      <div class="position stack">
        <div class="panel">
          <div class="spread">
            <span>
              {deck.shown && `${deck.shown.title ?? "A deck"}: ${plural(deck.shown.size, "card")}`}
            </span>
            <SheetButton label="Paste a deck">
              {(close) => (
                <PasteDeck
                  hint="A Hearthstone code, or a list from Arena, MTGO or a .ydk file."
                  onDeck={({ game = value.game }, list) => {
                    const find = value.find === OPENING.initial.find ? "" : value.find;
                    set({ list, game, find, hand: [], mulligans: "", taken: "" });
                    close();
                  }}
                />
              )}
            </SheetButton>
          </div>
          <Problem>{faults.general}</Problem>
          <TextField
            label="Cards to hold"
            placeholder="such as 2-4 land and Opt"
            {...bind(opening, "find")}
            fault={faults.find}
          />
          <Row>
            <Choice
              label="Add to the goal"
              options={[["", "Choose a card"], ...names.map((name) => [name, name] as const)]}
              value=""
              onChange={(name) => set({ find: hasGoal ? `${value.find} or ${name}` : name })}
            />
            <Choice
              label="Game"
              options={GAMES}
              value={value.game}
              onChange={(game) => set({ game, hand: [], mulligans: "", taken: "" })}
              fault={faults.game}
            />
          </Row>
          <Row>
            <Stepper
              label="By turn"
              least={1}
              placeholder="1"
              {...bind(opening, "turns")}
              fault={faults.turns}
            />
            <Stepper
              label="Most mulligans"
              placeholder={String(answer?.mulligans ?? "")}
              {...bind(opening, "mulligans")}
              fault={faults.mulligans}
            />
          </Row>
          <Row>
            <Toggle on={value.second} onChange={(second) => set({ second })}>
              Going second
            </Toggle>
            {value.game === "magic" && (
              <Toggle on={value.commander} onChange={(commander) => set({ commander })}>
                Commander
              </Toggle>
            )}
          </Row>
          <TextField
            label="Your own groups of cards"
            placeholder="such as land=Steam Vents"
            {...bind(opening, "tags")}
            fault={faults.tags}
          />
        </div>
        {answer && deck.shown && (
          <DealtHand opening={opening} deck={deck.shown.cards} size={answer.dealt} />
        )}
      </div>
      <div class="findings stack">
        <Working label="Working it out" work={odds} />
        {answer && (
          <>
            <Panel title="The curve" stale={!odds.fresh}>
              <Columns axis="Your turn" columns={answer.by_turn.map(sharesOf)} />
            </Panel>
            <Panel title="What to keep" stale={!odds.fresh}>
              {answer.advice?.split("\n").map((line) => (
                <p key={line}>{line}</p>
              ))}
              {countedWords(answer).map((words) => (
                <Hint key={words}>{words}</Hint>
              ))}
              {answer.warnings.map((warning) => (
                <Hint key={warning}>{pageWords(warning)}</Hint>
              ))}
            </Panel>
          </>
        )}
      </div>
    </div>
  );
}

function settingWords({ second, commander, mulligans, warnings }: CardsOpeningAnswer): string {
  return listed(
    second ? "Going second" : "Going first",
    commander && "Commander",
    mulligans === 0 ? "no mulligan" : `up to ${plural(mulligans, "mulligan")}`,
    warnings.length > 0 && `${plural(warnings.length, "warning")} below`,
  );
}

/** What each word of the goal was taken to mean, where it is not just a card's name. */
function countedWords({ counted }: CardsOpeningAnswer): string[] {
  return Object.entries(counted)
    .filter(([word, cards]) => Object.keys(cards).join() !== word)
    .map(([word, cards]) => {
      const names = Object.entries(cards).map(([name, count]) => `${count} ${name}`);
      return `Counted as ${word}: ${names.join(", ")}.`;
    });
}
