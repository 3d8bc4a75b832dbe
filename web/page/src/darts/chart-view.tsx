/** The player's checkout chart: a table to read on screen, and the engine's sheet to print. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChartRow } from "#outs";
import { dartsStudy } from "../engine/engines.js";
import { faultWords } from "../engine/faults.js";
import { useAnswer } from "../engine/use-answer.js";
import { useRecord } from "../state/use-record.js";
import { capitalised, listed } from "../ui/format.js";
import { classes, Hint, Panel, Problem } from "../ui/layout.js";
import { picture } from "../ui/picture.js";
import { Working } from "../ui/working.js";
import { bedLabel } from "./bed-label.js";
import { PLAYER, playerWords, useScatter } from "./player.js";
import { RULES, rulesOf, rulesWords, tasteOf, tasteWords } from "./rules.js";
import { SettingsLine } from "./settings-line.js";

export function ChartView(): VNode {
  const player = useRecord(PLAYER).value;
  const settings = useRecord(RULES).value;
  const { skill, work: measuring } = useScatter(player);
  const chart = useAnswer(
    dartsStudy,
    skill && {
      ask: "darts.chart",
      skill,
      ...rulesOf(settings),
      ...tasteOf(settings),
      render: "svg",
    },
  );
  const words = listed(playerWords(player), rulesWords(settings), tasteWords(settings));
  return (
    <div class="columns chart">
      <SettingsLine words={words} />
      <Panel title="Your checkout chart">
        <button type="button" class="primary" disabled={!chart.fresh} onClick={() => print()}>
          Print on one sheet
        </button>
        <Hint>Bold routes finish. The others set up the next visit.</Hint>
        <Problem>{faultWords(measuring.error ?? chart.error)}</Problem>
        <Working label="Making your chart" work={skill ? chart : measuring} />
        <table class={classes(!chart.fresh && "stale")}>
          <thead>
            <tr>
              {["Score", "Three darts", "Two darts", "One"].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{chart.shown?.rows.map(tableRow).reverse()}</tbody>
        </table>
      </Panel>
      {chart.fresh && <PrintedSheet svg={chart.fresh.rendered} caption={capitalised(words)} />}
    </div>
  );
}

function tableRow({ score, three, two, one }: ChartRow): VNode {
  return (
    <tr key={score}>
      <th scope="row">{score}</th>
      {[three, two, one].map(({ route, leaves }, place) => (
        <td key={place} class={classes(leaves > 0 && "setup")}>
          {route.map(bedLabel).join(" ")}
        </td>
      ))}
    </tr>
  );
}

/** The engine was given a scatter, and the caption says what the user gave. */
function PrintedSheet({ svg, caption }: { svg: string; caption: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.replaceChildren(picture(svg));
  }, [svg]);
  return (
    <div class="paper">
      <div ref={box} />
      <p>{caption}</p>
    </div>
  );
}
