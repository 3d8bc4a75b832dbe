/** Exact card odds, and darts counts and advice: the outs engine, compiled to WebAssembly. */
import { compileEngine } from "#compile";
import { Engine, type EngineOptions } from "./engine.js";
import type { AnswerTo, Checked, Request } from "./types/questions.js";

export type { AskOptions, Engine, EngineOptions, Progress } from "./engine.js";
export { OutsError, type Path } from "./error.js";
export type * from "./types/advice.js";
export type * from "./types/board.js";
export type * from "./types/card.js";
export type * from "./types/cards.js";
export type * from "./types/common.js";
export type * from "./types/darts.js";
export type * from "./types/logs.js";
export type * from "./types/match.js";
export type * from "./types/opening.js";
export type * from "./types/questions.js";

/** An engine of one's own. It keeps its card catalogue and its solved darts strategies. */
export async function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return new Engine(options.wasm ?? (await compileEngine(new URL("outs.wasm", import.meta.url))));
}

let shared: Engine | undefined;

/** Answers a request on a shared engine. A refusal rejects with an `OutsError`. */
export async function ask<R extends Request>(request: Checked<R>): Promise<AnswerTo<R>> {
  const engine = shared ?? (await createEngine());
  shared ??= engine;
  return shared.ask<R>(request);
}
