/** Takes a contest problem's input and gives its output. */
import type { VNode } from "preact";
import * as v from "valibot";
import { OutsError, type JudgeRequest } from "#outs";
import { dartsStudy } from "../engine/engines.js";
import { locate } from "../engine/faults.js";
import { useAnswer } from "../engine/use-answer.js";
import { notify } from "../shell/notices.js";
import { fromPosition1, type RecordKind } from "../state/record.js";
import { bind, useRecord } from "../state/use-record.js";
import { Choice, Field, NumberedArea } from "../ui/fields.js";
import { classes, Hint, Panel, Problem, Row, UndoButton } from "../ui/layout.js";
import { Working } from "../ui/working.js";

const PROBLEMS = new Map([
  [
    "hdu5816",
    {
      title: "HDU 5816: Hearthstone",
      form: "T, then T cases: health, draw cards and damage cards, then each damage.",
      sample: "2\n3 1 2\n1 2\n3 5 10\n1 1 1 1 1 1 1 1 1 1",
    },
  ],
  [
    "nefu696",
    {
      title: "NEFU 696: darts",
      form: "A score a line, up to a 0. Each answer is modulo 2011.",
      sample: "5\n4\n3\n501\n0",
    },
  ],
]);

const Contest = v.object({ problem: v.string(), input: v.string() });
type Contest = v.InferOutput<typeof Contest>;

/** What is empty is the first problem, or the problem's sample. */
function filledIn({ problem = "", input = "" }: Partial<Contest>): Contest {
  const name = problem || "hdu5816";
  return { problem: name, input: input || (PROBLEMS.get(name)?.sample ?? "") };
}

export const CONTEST: RecordKind<Contest> = {
  name: "counting.contest",
  shape: Contest,
  initial: filledIn({}),
  ...fromPosition1("counting", filledIn),
};

export function ContestPanel(): VNode {
  const contest = useRecord(CONTEST);
  const { problem, input } = contest.value;
  const judged = useAnswer(dartsStudy, { ask: "judge", problem, input } as JudgeRequest);
  const faults = locate(judged.error, ["problem", "input"]);
  const output = (judged.error instanceof OutsError ? judged.error : judged.shown)?.output ?? "";
  const isStale = judged.isWorking || judged.isCancelled;
  const choose = (chosen: string): void => {
    const isSample = PROBLEMS.get(problem)?.sample === input;
    contest.change(() => filledIn({ problem: chosen, input: isSample ? "" : input }));
  };
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(output);
      notify("The output is copied.");
    } catch {
      notify("This browser would not copy it. Select the output, and copy that.");
    }
  };
  return (
    <Panel title="Contest problems">
      <Choice
        label="Problem"
        options={[...PROBLEMS].map(([name, { title }]) => [name, title])}
        value={problem}
        onChange={choose}
        fault={faults.problem}
      />
      <Hint>{PROBLEMS.get(problem)?.form}</Hint>
      <NumberedArea label="Input" rows={6} {...bind(contest, "input")} fault={faults.input} />
      <Field label="Output" class={classes("code", isStale && "stale")}>
        {(ties) => <textarea {...ties} rows={4} readonly value={output} />}
      </Field>
      <Row>
        <button type="button" disabled={isStale || !output} onClick={() => void copy()}>
          Copy the output
        </button>
        <UndoButton undo={contest.undo} />
      </Row>
      <Problem>{faults.general}</Problem>
      <Working label="Judging" work={judged} />
    </Panel>
  );
}
