/** Solves a duel in a worker of its own, so that solo advice goes on meanwhile. */
import type { DartsDuelAnswer, DartsDuelRequest } from "#outs";
import { EngineClient } from "../engine/client.js";
import { button, h } from "../ui/dom.js";
import { Cancelled, Task } from "../ui/task.js";

export class Duel {
  readonly element: HTMLElement;
  readonly #engine = new EngineClient();
  readonly #task = new Task("Solo advice while the duel is solved");
  readonly #resume = button({ hidden: true }, () => this.#solve(), "Solve the duel");
  readonly #answered: (answer: DartsDuelAnswer) => void;
  readonly #failed: (error: unknown) => void;
  #wanted: DartsDuelRequest | undefined;
  #solving = "";

  constructor(answered: (answer: DartsDuelAnswer) => void, failed: (error: unknown) => void) {
    this.#answered = answered;
    this.#failed = failed;
    this.element = h("div", { class: "duel" }, this.#task.element, this.#resume);
  }

  /** The position has moved on: no answer is shown until the next `want`. */
  hold(): void {
    this.#wanted = undefined;
  }

  stop(): void {
    this.hold();
    this.#task.drop();
    this.#resume.hidden = true;
  }

  /** A solve serves every lower score too, so a dart doesn't restart it; a new player or rule does. */
  want(request: DartsDuelRequest): void {
    this.#wanted = request;
    const paused = !this.#resume.hidden;
    if (!paused && !(this.#task.running && gameOf(request) === this.#solving)) {
      void this.#solve();
    }
  }

  async #solve(): Promise<void> {
    const request = this.#wanted;
    this.#resume.hidden = true;
    if (!request) {
      return;
    }
    this.#solving = gameOf(request);
    const ifStillWanted = (show: () => void): void => {
      if (this.#wanted === request) {
        show();
      } else {
        void this.#solve();
      }
    };
    await this.#task.run({
      work: (watch) => this.#engine.ask(request, watch),
      done: (answer) => {
        ifStillWanted(() => {
          this.#answered(answer);
        });
      },
      failed: (error) => {
        if (error instanceof Cancelled) {
          this.#resume.hidden = false;
        } else {
          ifStillWanted(() => {
            this.#failed(error);
          });
        }
      },
    });
  }
}

function gameOf({ players, in: opening, out, bull }: DartsDuelRequest): string {
  return JSON.stringify([players.map(({ skill }) => skill), opening, out, bull]);
}
