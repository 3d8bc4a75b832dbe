/** The page's engines. Slow work has a worker of its own, so that it holds up no tap. */
import { compileEngine } from "#compile";
import { catalogFile } from "../state/files.js";
import { EngineClient, NoEngine, type EngineSource } from "./client.js";

/** Fetched at the first need, and compiled once for all the workers. A failure is not kept. */
function moduleIn(file: string): EngineSource["module"] {
  let loading: Promise<WebAssembly.Module> | undefined;
  return () =>
    (loading ??= compileEngine(new URL(file, import.meta.url)).catch(() => {
      loading = undefined;
      throw new NoEngine();
    }));
}

const darts: EngineSource = { module: moduleIn("outs-darts.wasm") };
const cards: EngineSource = {
  module: moduleIn("outs-cards.wasm"),
  catalog: async () => (await catalogFile.get())?.text,
};

/** What a dart does, and the plain board. */
export const dartsRules = new EngineClient(darts);
/** One player's advice and chart. */
export const dartsAdvice = new EngineClient(darts);
export const dartsDuel = new EngineClient(darts);
/** Fits, reviews, counts and contests. */
export const dartsStudy = new EngineClient(darts);

/** What a card is, and what a move does. */
export const cardsRules = new EngineClient(cards);
export const cardsOdds = new EngineClient(cards);
/** The outs, the curve and reviews, which are many searches each. */
export const cardsStudy = new EngineClient(cards);
