import type { Part } from "../shell/part.js";
import { LEG } from "./advice/leg.js";
import { AdviceView } from "./advice/view.js";
import { ChartView } from "./chart-view.js";
import { HistoryView } from "./history/view.js";
import { BY_TOTAL, GAME } from "./match/game.js";
import { HISTORY } from "./history/history.js";
import { MatchView } from "./match/view.js";
import { PLAYER } from "./player.js";
import { RULES } from "./rules.js";
import { PRACTICE } from "./skill/practice-panel.js";
import { SkillView } from "./skill/view.js";

export const DARTS: Part = {
  name: "darts",
  title: "Darts",
  views: [
    { name: "advice", title: "Advice", Component: AdviceView, shared: [LEG, RULES, PLAYER] },
    { name: "match", title: "Match", Component: MatchView, shared: [GAME, PLAYER] },
    { name: "history", title: "History", Component: HistoryView, shared: [] },
    { name: "skill", title: "Skill", Component: SkillView, shared: [] },
    { name: "chart", title: "Chart", Component: ChartView, shared: [RULES, PLAYER] },
  ],
  records: [LEG, RULES, PLAYER, GAME, BY_TOTAL, HISTORY, PRACTICE],
  personal: [PLAYER],
};
