import { CardsPart } from "./cards/part.js";
import { CountingPart } from "./counting/part.js";
import { DartsPart } from "./darts/part.js";
import type { Part, Publish } from "./shell/part.js";
import { startRouter } from "./shell/router.js";
import { shareLink } from "./shell/share.js";

const main = document.querySelector("main");
if (main) {
  startRouter(
    main,
    new Map<string, (publish: Publish) => Part>([
      ["darts", (publish) => new DartsPart(publish)],
      ["cards", (publish) => new CardsPart(publish)],
      ["counting", (publish) => new CountingPart(publish)],
    ]),
  );
}

document.querySelector("#share")?.addEventListener("click", () => void shareLink());

// Browsers offer service workers over HTTPS and on localhost alone.
if ("serviceWorker" in navigator) {
  addEventListener("load", () => void navigator.serviceWorker.register("service-worker.js"));
}
