import type { VNode } from "preact";
import { cardsRules } from "../engine/engines.js";
import { faultWords } from "../engine/faults.js";
import { useActions } from "../engine/use-answer.js";
import { notify } from "../shell/notices.js";
import type { Part } from "../shell/part.js";
import { catalogFile, useFile } from "../state/files.js";
import type { RecordKind } from "../state/record.js";
import { checkSize, FileDrop } from "../ui/file-drop.js";
import { Hint, Panel } from "../ui/layout.js";
import { readBackup, writeBackup } from "./backup.js";

const CATALOG_SOURCE = "https://api.hearthstonejson.com/v1/latest/enUS/cards.collectible.json";
const MOST_CATALOG_MEBIBYTES = 32;
const MOST_BACKUP_MEBIBYTES = 128;

/** Export and import of `kinds` and the kept files, and the card catalogue. */
export function dataPart(kinds: RecordKind[]): Part {
  const Component = (): VNode => (
    <div class="columns">
      <BackupPanel kinds={kinds} />
      <CatalogPanel />
    </div>
  );
  const view = { name: "", title: "Your data", Component, shared: [] };
  return { name: "data", title: view.title, views: [view], records: [] };
}

function BackupPanel({ kinds }: { kinds: RecordKind[] }): VNode {
  const actions = useActions();
  const save = async (): Promise<void> => {
    const link = document.createElement("a");
    const file = new Blob([await writeBackup(kinds)], { type: "application/json" });
    link.href = URL.createObjectURL(file);
    link.download = `outs-${new Date().toISOString().slice(0, 10)}.json`;
    link.click();
  };
  const load = (file: File): void => {
    actions.run(async () => {
      const text = await checkSize(file, MOST_BACKUP_MEBIBYTES).text();
      notify(`${file.name} is imported.`, ...(await readBackup(text, kinds)));
    });
  };
  return (
    <Panel title="Your data">
      <p>
        Your matches, skill, decks and positions are kept in this browser, and nowhere else. Export
        them for a spare copy, or to move them to another device.
      </p>
      <Hint>
        Safari clears them after seven days without a visit, unless you add this page to the Home
        Screen.
      </Hint>
      <button type="button" class="primary" onClick={() => void save()}>
        Export everything
      </button>
      <FileDrop label="Import a file" fault={faultWords(actions.error)} onFile={load} />
      <Hint>The file's matches join yours. Its other work takes the place of yours.</Hint>
    </Panel>
  );
}

function CatalogPanel(): VNode {
  const { file: kept } = useFile(catalogFile);
  const actions = useActions();
  const load = (file: File): void => {
    actions.run(async () => {
      const text = await checkSize(file, MOST_CATALOG_MEBIBYTES).text();
      await cardsRules.checkCatalog(text);
      // The engine takes an empty list to mean the built-in cards alone, which is Forget's job here.
      if (!text.includes('"dbfId"')) {
        throw new Error("that file holds no cards");
      }
      notify("The catalogue is loaded.", await catalogFile.replace({ name: file.name, text }));
    });
  };
  const forget = async (): Promise<void> => {
    notify("The catalogue is forgotten.", await catalogFile.replace(undefined));
  };
  return (
    <Panel title="Card catalogue">
      <p>
        Hearthstone's cards are built in. For cards newer than this page, save{" "}
        <a href={CATALOG_SOURCE} target="_blank" rel="noreferrer">
          cards.collectible.json
        </a>{" "}
        from HearthstoneJSON, and choose it here.
      </p>
      <FileDrop label="Catalogue file" fault={faultWords(actions.error)} onFile={load} />
      {kept && (
        <p class="spread">
          <span>Using {kept.name}.</span>
          <button type="button" onClick={() => void forget()}>
            Forget it
          </button>
        </p>
      )}
    </Panel>
  );
}
