/** A game's log, turn by turn: what each turn's odds were, and whether a lethal was missed. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import type { LoggedGame, LoggedTurn, ReviewedTurn } from "#outs";
import { cardsStudy } from "../../engine/engines.js";
import { faultWords, given, locate, pageWords } from "../../engine/faults.js";
import { useActions, useWork } from "../../engine/use-answer.js";
import { notify } from "../../shell/notices.js";
import { logFile, useFile } from "../../state/files.js";
import { checked, parsed, Typed, type RecordKind } from "../../state/record.js";
import { bind, useRecord } from "../../state/use-record.js";
import { Choice, TextField } from "../../ui/fields.js";
import { checkSize, FileDrop } from "../../ui/file-drop.js";
import { capitalised, plural } from "../../ui/format.js";
import { classes, Hint, Panel, Problem } from "../../ui/layout.js";
import { Working } from "../../ui/working.js";
import { openOnBoard, Position } from "../board/position.js";
import { SEARCH_MEGABYTES } from "../study.js";
import { figureOf, hedgeOf } from "../verdict.js";

const MOST_MEBIBYTES = 512;
const SECONDS_A_TURN = 2;

const Review = v.object({ game: Typed, list: Typed });

/** Which game of the log is reviewed, and with what deck. */
export const REVIEW: RecordKind<v.InferOutput<typeof Review>> = {
  name: "cards.review",
  shape: Review,
  initial: v.parse(Review, {}),
};

/** What the page reads of the games. An imported file may hold anything. */
const Log = v.object({
  warnings: v.array(v.string()),
  games: v.array(
    v.looseObject({
      players: v.array(
        v.looseObject({ name: v.nullish(v.string()), class: v.nullish(v.string()) }),
      ),
      turns: v.array(v.looseObject({ number: v.number(), player: v.number(), position: Position })),
    }),
  ),
});

function playerName({ players }: LoggedGame, player: number): string {
  const { name, class: hero } = players[player - 1] ?? {};
  return name ?? (hero ? capitalised(hero.toLowerCase()) : `Player ${player}`);
}

export function LogView(): VNode {
  const { file } = useFile(logFile);
  const review = useRecord(REVIEW);
  const actions = useActions();
  const log = useMemo(() => checked(Log, parsed(file?.text)), [file]);
  const games = (log?.games ?? []) as unknown as LoggedGame[];
  const place = Math.min(Number(review.value.game) || 0, games.length - 1);
  const game = games[place];
  const request =
    game &&
    ({
      ask: "cards.review",
      games: [game],
      max_seconds: SECONDS_A_TURN,
      max_megabytes: SEARCH_MEGABYTES,
      ...given({ list: review.value.list }),
    } as const);
  const reviewed = useWork(
    request && JSON.stringify(request),
    async (watch) => request && cardsStudy.ask(request, watch),
  );
  const faults = locate(reviewed.error, ["list"]);

  const read = async (dropped: File): Promise<void> => {
    reviewed.cancel();
    const {
      games: found,
      warnings,
      error,
    } = await cardsStudy.readLog(checkSize(dropped, MOST_MEBIBYTES));
    if (found.length === 0) {
      throw new Error(error?.message ?? "the file holds no game");
    }
    const text = JSON.stringify({
      games: found,
      warnings: [...warnings, ...(error ? [error.message] : [])],
    });
    review.change((old) => ({ ...old, game: String(found.length - 1) }), { quiet: true });
    const undo = await logFile.replace({ name: dropped.name, text });
    reviewed.retry();
    if (file) {
      notify(`${dropped.name} has taken the place of ${file.name}.`, undo);
    }
  };
  const summary = reviewed.fresh?.summary;
  return (
    <div class="columns">
      <Panel title="Review a game">
        <FileDrop
          label="Power.log, or an HSReplay file"
          anywhere
          fault={faultWords(actions.error)}
          onFile={(dropped) => actions.run(() => read(dropped))}
        />
        <Hint>
          {actions.isWorking
            ? "Reading the log…"
            : file
              ? `${file.name} has ${plural(games.length, "game")}.`
              : "Drop it anywhere on this page. Power.log is in the Logs folder where Hearthstone is installed. It stays on this device."}
        </Hint>
        {games.length > 1 && (
          <Choice
            label="Game"
            options={games.map((each, index) => [
              String(index),
              `${index + 1}: ${playerName(each, 1)} and ${playerName(each, 2)}`,
            ])}
            value={String(place)}
            onChange={bind(review, "game").onChange}
          />
        )}
        {game && (
          <TextField
            label="Your deck code"
            placeholder="optional: it makes the odds exact"
            {...bind(review, "list")}
            fault={faults.list}
          />
        )}
        {log?.warnings.map((warning) => (
          <Hint key={warning}>{pageWords(warning)}</Hint>
        ))}
      </Panel>
      {game && (
        <Panel title={`${playerName(game, 1)} and ${playerName(game, 2)}`}>
          <p role="status">
            {game.winner && `${playerName(game, game.winner)} won. `}
            {summary &&
              (summary.missed > 0
                ? `${plural(summary.missed, "sure lethal")} went unplayed.`
                : "No missed lethal was found.")}
          </p>
          <Hint>
            Each turn's chance to win in it, after {SECONDS_A_TURN} s of search at most. Tap one to
            open it on the board.
          </Hint>
          <ol class="turns">
            {(reviewed.fresh?.games[0]?.turns ?? game.turns).map((turn) => (
              <TurnRow key={turn.number} turn={turn} name={playerName(game, turn.player)} />
            ))}
          </ol>
          <Problem>{faults.general}</Problem>
          <Working label="Reviewing" work={reviewed} />
        </Panel>
      )}
    </div>
  );
}

function TurnRow({ turn, name }: { turn: LoggedTurn | ReviewedTurn; name: string }): VNode {
  const odds = "exact" in turn ? turn : undefined;
  const { missed = false, won = false } = odds ?? {};
  return (
    <li>
      <button
        type="button"
        class={classes(missed && "missed")}
        onClick={() => openOnBoard(v.parse(Position, turn.position))}
      >
        <span class="name">
          Turn {turn.number}: {name}
        </span>{" "}
        {(missed || won) && <span class="mark">{missed ? "missed lethal" : "won"}</span>}{" "}
        {odds ? (
          <span>
            <small>{hedgeOf(odds)}</small> <strong>{figureOf(odds)}</strong>
          </span>
        ) : (
          <small>{turn.hand_shown ? "…" : "hand not shown"}</small>
        )}
      </button>
    </li>
  );
}
