import type { Part } from "../shell/part.js";
import { BOARD } from "./board/position.js";
import { BoardView } from "./board/view.js";
import { LogView, REVIEW } from "./log/view.js";
import { OPENING } from "./opening/opening.js";
import { OpeningView } from "./opening/view.js";
import { TURN } from "./turn/turn.js";
import { TurnView } from "./turn/view.js";

export const CARDS: Part = {
  name: "cards",
  title: "Cards",
  views: [
    { name: "board", title: "Board", Component: BoardView, shared: [BOARD] },
    { name: "log", title: "Log", Component: LogView, shared: [] },
    { name: "opening", title: "Openings", Component: OpeningView, shared: [OPENING] },
    { name: "turn", title: "Any game", Component: TurnView, shared: [TURN] },
  ],
  view1: "turn",
  records: [BOARD, REVIEW, OPENING, TURN],
};
