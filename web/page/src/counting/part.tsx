import type { VNode } from "preact";
import type { Part } from "../shell/part.js";
import { CONTEST, ContestPanel } from "./contest.js";
import { WAYS, WaysPanel } from "./ways.js";

function Counting(): VNode {
  return (
    <div class="columns">
      <WaysPanel />
      <ContestPanel />
    </div>
  );
}

const records = [WAYS, CONTEST];

/** The ways from a score, and the two contest problems. */
export const COUNTING: Part = {
  name: "counting",
  title: "Counting",
  views: [{ name: "", title: "Counting", Component: Counting, shared: records }],
  records,
};
