import type { VNode } from "preact";
import type { DartsMatchAnswer } from "#outs";
import { listed, plural } from "../../ui/format.js";
import { classes, Spoken } from "../../ui/layout.js";
import { legWinner, nameOf, type StoredMatch } from "./game.js";

interface Props {
  match: StoredMatch;
  standing: DartsMatchAnswer | undefined;
}

export function Scoreboard({ match, standing }: Props): VNode {
  const isOver = standing !== undefined && legWinner(standing) !== undefined;
  const visits = standing?.legs.at(-1)?.visits ?? [];
  return (
    <div class="scoreboard">
      {match.players.map((_, who) => {
        const player = standing?.players[who];
        const isThrowing = !isOver && standing?.to_throw === who;
        // Once a leg is won the engine gives the next leg's scores, which would be news too soon.
        const left = isOver
          ? visits.filter((visit) => visit.player === who).at(-1)?.left
          : undefined;
        return (
          <div key={who} class={classes("side", isThrowing && "throwing")}>
            <span class="name">
              {nameOf(match, who)}
              {isThrowing && <Spoken>, to throw:</Spoken>}
            </span>
            <strong class="left">{left ?? player?.score ?? "–"}</strong>
            <small>
              {player &&
                listed(
                  match.sets !== undefined && plural(player.sets, "set"),
                  plural(player.legs, "leg"),
                  player.opened ? `avg ${player.average.toFixed(1)}` : "not in",
                )}
            </small>
          </div>
        );
      })}
    </div>
  );
}
