/** Who plays, and to what rules: for a new match, or for the one in hand. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SkillByMatchAverage } from "#outs";
import { given, locate } from "../../engine/faults.js";
import { useActions } from "../../engine/use-answer.js";
import { bind, useRecord } from "../../state/use-record.js";
import { Choice, Form, NumberField, TextField, type Options } from "../../ui/fields.js";
import { Problem, Row } from "../../ui/layout.js";
import { Sheet } from "../../ui/sheet.js";
import { measured, rivalWith, statedSkill } from "../player.js";
import { RuleFields, RULES, rulesOf, TasteFields } from "../rules.js";
import type { StoredMatch } from "./game.js";
import type { Scorer } from "./use-scorer.js";

const PLAYERS: Options = [
  ["2", "Two"],
  ["1", "Just me"],
];
const STARTERS: Options = [
  ["0", "I do"],
  ["1", "They do"],
];

const PLACES = {
  start: "match.start",
  legs: "match.legs",
  sets: "match.sets",
  myStart: "match.players.0.start",
  theirStart: "match.players.1.start",
  myName: "match.players.0.name",
  theirName: "match.players.1.name",
  theirAverage: "skill",
};

type Draft = ReturnType<typeof draftOf>;

function draftOf(match: StoredMatch) {
  const [me, them] = match.players;
  const text = (value: number | string | undefined): string => String(value ?? "");
  return {
    players: text(match.players.length),
    starter: text(match.played[0]?.starter ?? 0),
    start: text(match.start),
    legs: text(match.legs),
    sets: text(match.sets),
    out: text(match.out),
    in: text(match.in),
    bull: text(match.bull),
    myName: text(me?.name),
    myStart: text(me?.start),
    theirName: text(them?.name ?? "Opponent"),
    theirStart: text(them?.start),
    theirAverage: text(them?.skill?.match_average),
  };
}

async function matchOf(draft: Draft): Promise<StoredMatch> {
  const { start, legs, sets } = draft;
  const isSolo = draft.players === "1";
  const rival = isSolo ? undefined : rivalWith(draft.theirAverage);
  const skill = rival && (statedSkill(rival) as SkillByMatchAverage);
  if (rival) {
    await measured(rival);
  }
  const me = given({ name: draft.myName, start: draft.myStart });
  const them = {
    ...given({ name: draft.theirName, start: draft.theirStart }),
    skill: skill && { ...skill },
  };
  return {
    players: isSolo ? [me] : [me, them],
    ...given({ start, legs, sets }),
    ...rulesOf(draft),
    played: [{ starter: isSolo ? 0 : Number(draft.starter), visits: [] }],
  };
}

export function MatchSetup({ scorer, onClose }: { scorer: Scorer; onClose: () => void }): VNode {
  const { match } = scorer.game.value;
  const [value, change] = useState(() => draftOf(match));
  const draft = { value, change };
  const taste = useRecord(RULES);
  const actions = useActions();
  const faults = locate(actions.error, PLACES);
  const field = (key: keyof typeof PLACES) => ({ ...bind(draft, key), fault: faults[key] });
  const isBegun = match.played.some(({ visits }) => visits.length > 0);
  const canAmend = isBegun && value.players === String(match.players.length);
  const apply = (use: (next: StoredMatch) => Promise<void>) => (): void => {
    actions.run(async () => {
      await use(await matchOf(value));
      onClose();
    });
  };
  return (
    <Sheet title="The match" onClose={onClose} closeLabel="Close">
      <Form onSubmit={apply(scorer.begin)}>
        <Row>
          <NumberField label="Start" placeholder="501" {...field("start")} />
          <NumberField label="Legs to win" placeholder="no end" {...field("legs")} />
          <NumberField label="Sets to win" placeholder="none" {...field("sets")} />
        </Row>
        <Row>
          <Choice label="Players" options={PLAYERS} {...bind(draft, "players")} />
          <TextField label="Your name" {...field("myName")} />
          <NumberField label="Your start" placeholder={value.start} {...field("myStart")} />
        </Row>
        {value.players === "2" && (
          <Row>
            <TextField label="Their name" {...field("theirName")} />
            <NumberField
              label="Their average"
              decimal
              placeholder="as yours"
              {...field("theirAverage")}
            />
            <NumberField label="Their start" placeholder={value.start} {...field("theirStart")} />
          </Row>
        )}
        {value.players === "2" && (
          <Choice label="Who throws first" options={STARTERS} {...bind(draft, "starter")} />
        )}
        <RuleFields rules={draft} />
        <TasteFields rules={taste} />
        <div class="sheet-foot">
          <Problem>{faults.general && `The darts so far don't fit. ${faults.general}`}</Problem>
          <Row>
            <button class="primary">Start a new match</button>
            {canAmend && (
              <button
                type="button"
                onClick={apply((next) => scorer.replace({ ...next, played: match.played }))}
              >
                Change this match
              </button>
            )}
          </Row>
        </div>
      </Form>
    </Sheet>
  );
}
