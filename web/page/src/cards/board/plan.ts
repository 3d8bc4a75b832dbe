import type { BoardLine } from "#outs";
import { percent, sentence, shareOf } from "../../ui/format.js";
import type { Line } from "../study.js";

/** What follows a chance outcome that leads straight to the win. */
function winningMoves({ steps: [first, ...moves], end }: BoardLine): string | undefined {
  const isPlain = end === "win" && first?.kind === "outcome" && moves.length > 0;
  return isPlain ? moves.map(({ words }) => sentence(words)).join(" ") : undefined;
}

/** Outcomes that win by the same moves become one line, which opens to list them. */
export function joinedPlan(plan: BoardLine): Line {
  const groups = new Map<string | BoardLine, [BoardLine, ...BoardLine[]]>();
  for (const line of plan.next ?? []) {
    const key = winningMoves(line) ?? line;
    groups.set(key, [line, ...(groups.get(key) ?? [])]);
  }
  const next = [...groups].map(([moves, lines]): Line => {
    if (typeof moves !== "string" || lines.length === 1) {
      return joinedPlan(lines[0]);
    }
    const chance = lines.reduce((sum, line) => sum + shareOf(line.chance), 0);
    return {
      words: `In ${lines.length} outcomes (${percent(chance)}): ${moves} Lethal.`,
      next: lines.reverse().map(({ steps }) => ({ words: steps[0]?.words ?? "" })),
    };
  });
  return { ...plan, next: plan.next && next };
}
