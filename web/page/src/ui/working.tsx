import type { VNode } from "preact";
import { NoEngine } from "../engine/client.js";
import type { Work } from "../engine/use-answer.js";
import { percent } from "./format.js";

interface Props {
  /** What is being done, such as "Counting". */
  label: string;
  work: Work<unknown>;
}

/**
 * Long work's progress and its Cancel button, or the way to start it again. The styles hold the bar
 * back for a moment, so that quick answers don't flicker.
 */
export function Working({ label, work }: Props): VNode | null {
  const { progress, isWorking, isCancelled, error } = work;
  if (isCancelled || error instanceof NoEngine) {
    return (
      <div class="task">
        <span>{isCancelled ? `${label} was cancelled.` : "There is no answer yet."}</span>
        <button type="button" onClick={work.retry}>
          Try again
        </button>
      </div>
    );
  }
  // A search can't tell how much is left, so its bar shows how far its bounds have closed.
  const search = progress && progress.done < 0 ? progress : undefined;
  const done = search ? 1 - search.upper + search.lower : progress?.done;
  return isWorking ? (
    <div class="task late">
      <span>
        {label}
        {search ? `: ${percent(search.lower)} to ${percent(search.upper)}` : "…"}
        <progress aria-label={label} {...(done !== undefined && { value: done })} />
      </span>
      <button type="button" onClick={work.cancel}>
        Cancel
      </button>
    </div>
  ) : null;
}
