import type { VNode } from "preact";
import { useRecord } from "../../state/use-record.js";
import { capitalised } from "../../ui/format.js";
import { UndoButton } from "../../ui/layout.js";
import { PLAYER, playerWords } from "../player.js";
import { AveragePanel } from "./average-panel.js";
import { LearnedPanel } from "./learned.js";
import { PracticePanel } from "./practice-panel.js";

/** The three ways to tell the page how well one throws. */
export function SkillView(): VNode {
  const player = useRecord(PLAYER);
  return (
    <div class="columns">
      <p class="spread whose">
        <span role="status">
          Advice is for: <strong>{capitalised(playerWords(player.value))}</strong>
        </span>
        <UndoButton undo={player.undo} />
      </p>
      <div class="stack">
        <AveragePanel key={playerWords(player.value)} />
        <LearnedPanel />
      </div>
      <PracticePanel />
    </div>
  );
}
