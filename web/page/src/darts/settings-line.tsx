import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { own } from "../state/store.js";
import { useRecord } from "../state/use-record.js";
import { capitalised } from "../ui/format.js";
import { Sheet } from "../ui/sheet.js";
import { PLAYER, playerWords } from "./player.js";
import { RuleFields, RULES, TasteFields } from "./rules.js";

/** Says all that the answer below it rests on. */
export function SettingsButton({ words, onClick }: { words: string; onClick: () => void }): VNode {
  return (
    <button type="button" class="settings" onClick={onClick}>
      <span>{capitalised(words)}</span> <strong>Change</strong>
    </button>
  );
}

/** The settings that the advice and the chart share, and any of the view's own. */
export function SettingsLine(props: { words: string; children?: ComponentChildren }): VNode {
  const [isOpen, setOpen] = useState(false);
  const rules = useRecord(RULES);
  const player = useRecord(PLAYER);
  const useOwnSkill = (): void => {
    player.change(() => own.get(PLAYER));
  };
  return (
    <>
      <SettingsButton words={props.words} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title="Rules and taste" onClose={() => setOpen(false)}>
          <RuleFields rules={rules} />
          <TasteFields rules={rules} />
          {props.children}
          <p class="spread">
            <span>{capitalised(playerWords(player.value))}.</span>
            {player.isGuest ? (
              <button type="button" onClick={useOwnSkill}>
                Use my skill
              </button>
            ) : (
              <a class="button" href="#darts/skill">
                Change my skill
              </a>
            )}
          </p>
        </Sheet>
      )}
    </>
  );
}
