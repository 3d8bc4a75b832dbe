/** What concerns the whole page. Notices float over it, so that they move nothing. */
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Signal, useSignal } from "../state/signal.js";
import { recordsChanged, unsaved } from "../state/store.js";

interface Notice {
  words: string;
  restorers: (() => void)[];
}

const BRIEF_MS = 5000;
const UNDO_MS = 60_000;

const noticed = new Signal();
let current: Notice | undefined;

function show(notice: Notice | undefined): void {
  current = notice;
  noticed.send();
}

/** With `restorers`, the notice offers to undo what it speaks of, by calling them all. */
export function notify(words: string, ...restorers: (() => void)[]): void {
  show({ words, restorers });
}

/** A notice belongs to the `part` that it was given in, and goes when the user leaves that. */
export function Notices({ part }: { part: string }): VNode {
  useLayoutEffect(() => () => show(undefined), [part]);
  useSignal(noticed);
  useSignal(recordsChanged);
  const notice = current;
  const canUndo = notice !== undefined && notice.restorers.length > 0;
  useLayoutEffect(() => {
    const timer = setTimeout(() => show(undefined), canUndo ? UNDO_MS : BRIEF_MS);
    return () => clearTimeout(timer);
  }, [notice, canUndo]);
  const undo = (): void => {
    show(undefined);
    notice?.restorers.forEach((restore) => restore());
  };
  return (
    <div id="notices" role="status">
      {unsaved.size > 0 && (
        <p class="warning">
          <span>Not saved: this browser's storage is full or shut off.</span>
          <a class="button" href="#data">
            Export
          </a>
        </p>
      )}
      {notice && (
        <p>
          <span>{notice.words}</span>
          {canUndo && (
            <button type="button" onClick={undo}>
              Undo that
            </button>
          )}
          <button type="button" aria-label="Close the notice" onClick={() => show(undefined)}>
            ×
          </button>
        </p>
      )}
    </div>
  );
}
