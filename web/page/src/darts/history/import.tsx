/** Takes in the matches of an app's export, once the user has said which player they are. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { dartsStudy } from "../../engine/engines.js";
import { faultWords } from "../../engine/faults.js";
import { useActions } from "../../engine/use-answer.js";
import { notify } from "../../shell/notices.js";
import { useRecord } from "../../state/use-record.js";
import { checkSize, FileDrop } from "../../ui/file-drop.js";
import { Hint, Panel } from "../../ui/layout.js";
import { PickList } from "../../ui/pick-list.js";
import { Sheet } from "../../ui/sheet.js";
import { nameOf, newId, StoredMatch, type Game } from "../match/game.js";
import { changeHistory, HISTORY, joined } from "./history.js";

const MOST_MEBIBYTES = 16;

function namesIn({ match }: Game): string[] {
  return match.players.map((_, who) => nameOf(match, who));
}

function matchWords(count: number): string {
  return count === 1 ? "1 match" : `${count} matches`;
}

export function ImportPanel(): VNode {
  const history = useRecord(HISTORY);
  const actions = useActions();
  const [found, setFound] = useState<Game[]>();
  const read = async (dropped: File): Promise<void> => {
    const file = await checkSize(dropped, MOST_MEBIBYTES).text();
    const { matches, dates } = await dartsStudy.ask({ ask: "darts.match", file, export: true });
    setFound(
      matches.map((match, place) => ({
        id: newId(),
        date: dates[place] ?? "",
        match: v.parse(StoredMatch, match),
      })),
    );
  };
  const playedBy = (name: string | undefined): Game[] =>
    found?.filter((game) => name === undefined || namesIn(game).includes(name)) ?? [];
  const keep = (name: string | undefined): void => {
    const games = playedBy(name).map((game) => ({
      ...game,
      me: name === undefined ? undefined : namesIn(game).indexOf(name),
    }));
    const before = history.latest().length;
    const restore = changeHistory((kept) => joined(kept, games));
    const added = history.latest().length - before;
    setFound(undefined);
    if (added > 0) {
      notify(`Imported ${matchWords(added)}.`, restore);
    } else {
      notify("You have those matches already.");
    }
  };
  return (
    <Panel title="Import from an app">
      <FileDrop
        label="An Autodarts, n01 or CSV export"
        anywhere
        fault={faultWords(actions.error)}
        onFile={(file) => actions.run(() => read(file))}
      />
      <Hint>
        {actions.isWorking ? "Reading the file…" : "Choose it, or drop it anywhere on this page."}
      </Hint>
      {found && (
        <Sheet
          title="Which player are you?"
          closeLabel="Cancel"
          onClose={() => setFound(undefined)}
        >
          <PickList
            choices={[...new Set(found.flatMap(namesIn)), undefined]}
            wordsOf={(name) => name ?? "None of them"}
            noteOf={(name) => matchWords(playedBy(name).length)}
            onPick={keep}
          />
        </Sheet>
      )}
    </Panel>
  );
}
