/** The odds in large type, kept in sight while the position changes, and how to read them. */
import type { ComponentChildren, VNode } from "preact";
import type { Odds } from "#outs";
import { pageWords } from "../engine/faults.js";
import type { Work } from "../engine/use-answer.js";
import { percentRange, plural, sharesOf, type Shares } from "../ui/format.js";
import { classes, UndoButton } from "../ui/layout.js";

/** A search that ends within this only dims the answer before it. */
const QUICK_SECONDS = 0.5;

export function oddsShares(odds: Odds): Shares {
  return sharesOf(odds.exact ? odds.odds : [odds.lower, odds.upper]);
}

/** What must be said before the figure, if it is not the plain truth. */
export function hedgeOf(odds: Odds): string {
  if (odds.no_bound) {
    return "as modelled";
  }
  return odds.at_least && oddsShares(odds)[0] < 1 ? "at least" : "";
}

/** Where unmodelled cards could raise the odds, a stopped search's upper bound bounds nothing. */
export function figureOf(odds: Odds): string {
  const [low, high] = oddsShares(odds);
  return percentRange([low, odds.at_least && !odds.no_bound ? low : high]);
}

interface BarProps {
  figure: string;
  hedge?: string;
  stale?: boolean;
  undo: (() => void) | undefined;
  stop?: () => void;
  /** Two short lines. */
  children: ComponentChildren;
}

/** It has one height whatever it says, so that nothing below it moves. */
export function VerdictBar({ figure, hedge, stale, undo, stop, children }: BarProps): VNode {
  return (
    <div class="verdict">
      <div class={classes("said", stale && "stale")} role="status">
        <p class={classes("odds", figure.includes(" to ") && "range")}>
          {hedge && <small>{hedge} </small>}
          {figure}
        </p>
        <div>{children}</div>
      </div>
      {stop && (
        <button type="button" class="undo" onClick={stop}>
          Stop
        </button>
      )}
      <UndoButton undo={undo} />
    </div>
  );
}

interface VerdictProps {
  work: Work<Odds>;
  /** Why there is no answer, if the fault is not the search's own. */
  fault?: string | undefined;
  undo: (() => void) | undefined;
  /** What the answer rests on. */
  children: ComponentChildren;
}

export function Verdict({ work, fault, undo, children }: VerdictProps): VNode {
  const { shown, fresh, progress, isCancelled } = work;
  if (progress && progress.seconds > QUICK_SECONDS) {
    return (
      <VerdictBar figure="…" undo={undo} stop={work.cancel}>
        <p class="rest">Searching. Stop to see what is proven so far.</p>
      </VerdictBar>
    );
  }
  if (fault !== undefined || !shown) {
    const waiting = isCancelled ? "Cancelled." : "Working it out…";
    return (
      <VerdictBar figure="–" undo={undo}>
        <p class="rest">{fault === undefined ? waiting : `No odds. ${fault}`}</p>
      </VerdictBar>
    );
  }
  const notes = shown.warnings.length > 0 && `, ${plural(shown.warnings.length, "warning")} below`;
  return (
    <VerdictBar figure={figureOf(shown)} hedge={hedgeOf(shown)} stale={!fresh} undo={undo}>
      <p class="first">
        {" to win this turn "}
        {shown.exact ? `(${shown.odds})` : "(stopped early)"}
      </p>{" "}
      <p class="rest">
        {children}
        {notes}
      </p>
    </VerdictBar>
  );
}

/** One statement of what a stopped search has shown. */
function stoppedWords(odds: Odds): string {
  if (odds.no_bound) {
    return "The search stopped early. Its figures hold for the cards as modelled, and the true odds may lie outside them.";
  }
  return odds.at_least
    ? "The search stopped early. The true odds are no lower than its figure."
    : "The search stopped early. The true odds lie between its two figures.";
}

interface CaveatsProps {
  work: Work<Odds>;
  nameOf: (key: string) => string;
}

export function Caveats({ work: { shown, fresh }, nameOf }: CaveatsProps): VNode | null {
  const named = (what: string, keys: string[]): string =>
    keys.length > 0 ? `${what}: ${keys.map(nameOf).join(", ")}.` : "";
  const notes =
    shown &&
    [
      shown.exact ? "" : stoppedWords(shown),
      named("Not modelled", shown.unmodelled),
      named("Modelled in part", shown.partial),
      ...shown.warnings.map(pageWords),
    ].filter(Boolean);
  return notes?.length ? (
    <div class={classes("caveats", !fresh && "stale")}>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
    </div>
  ) : null;
}
