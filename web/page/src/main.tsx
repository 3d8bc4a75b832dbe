import { render } from "preact";
import { CARDS } from "./cards/part.js";
import { COUNTING } from "./counting/part.js";
import { DARTS } from "./darts/part.js";
import { dataPart } from "./data/part.js";
import { App } from "./shell/app.js";
import type { Part } from "./shell/part.js";

const games: [Part, ...Part[]] = [DARTS, CARDS, COUNTING];
const data = dataPart(games.flatMap(({ records }) => records));

render(
  <App games={games} parts={[...games, data]} />,
  document.querySelector("#page") ?? document.body,
);

/** Keeping every file for use offline can wait until the first screen has had the network. */
const OFFLINE_DELAY_MS = 1500;

// Browsers offer service workers over HTTPS and on localhost alone.
if ("serviceWorker" in navigator) {
  setTimeout(() => {
    navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
  }, OFFLINE_DELAY_MS);
}
