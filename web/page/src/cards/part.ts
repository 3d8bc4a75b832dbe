import type { CardFacts, CardsDeckAnswer, CardsOddsRequest } from "#outs";
import { EngineClient } from "../engine/client.js";
import { pick, type Values } from "../shell/link.js";
import type { Part, Publish } from "../shell/part.js";
import { h } from "../ui/dom.js";
import { readForm, writeForm } from "../ui/form.js";
import { Problems } from "../ui/problem.js";
import { Cancelled, Task } from "../ui/task.js";
import { CardLibrary } from "./card-facts.js";
import { CatalogPanel } from "./catalog-panel.js";
import { EXAMPLE } from "./example.js";
import { PastePanel } from "./paste-panel.js";
import { SearchPanel } from "./search-panel.js";
import { StudyView } from "./study-view.js";
import { TURN_KEYS, TurnForm } from "./turn-form.js";
import { VerdictView } from "./verdict-view.js";
import { ZonesView } from "./zones-view.js";
import {
  addCopies,
  applyMove,
  mapZones,
  readPile,
  writePile,
  ZONES,
  type Move,
  type Piles,
  type Zone,
} from "./zones.js";

/** Phones end a tab that takes much more. */
const SEARCH_MEGABYTES = 512;

/** A turn of cards, and its odds. */
export class CardsPart implements Part {
  readonly element: HTMLElement;
  readonly #publish: Publish;
  /** Two engines, so that cards can be looked up during a long search. */
  readonly #engines = { lookup: new EngineClient(), solver: new EngineClient() };
  readonly #library = new CardLibrary(this.#engines.lookup);
  readonly #task = new Task("Searching");
  readonly #turn = new TurnForm(() => this.#update());
  readonly #zones = new ZonesView(this.#library, (move) => void this.#move(move));
  readonly #search = new SearchPanel(this.#engines.lookup, (card, to) => void this.#add(card, to));
  readonly #verdict = new VerdictView(this.#library);
  readonly #study = new StudyView(this.#library);
  readonly #problems = new Problems(
    ...Object.values(this.#turn.fields),
    ...Object.values(this.#zones.places),
  );
  readonly #catalogRestored: Promise<void>;
  #piles: Piles = mapZones(() => new Map<string, number>());

  constructor(publish: Publish) {
    const paste = new PastePanel(this.#engines.lookup, (deck) => void this.#useDeck(deck));
    const catalog = new CatalogPanel(this.#engines, () => {
      this.#library.forget();
      return Promise.all([this.#update(), this.#search.refresh()]);
    });
    this.#publish = publish;
    this.#catalogRestored = catalog.restore();
    this.element = h(
      "div",
      { class: "cards" },
      this.#verdict.element,
      h(
        "div",
        { class: "position" },
        this.#problems.general.element,
        this.#turn.main,
        this.#zones.element,
        this.#search.element,
        paste.element,
        this.#turn.more,
        catalog.element,
      ),
      h("div", { class: "findings" }, this.#verdict.caveats, this.#study.element),
      this.#task.element,
    );
  }

  open(_view: string, values: Values = EXAMPLE): void {
    writeForm(this.#turn.fields, pick(values, TURN_KEYS));
    this.#piles = mapZones((zone) => readPile(values[zone] ?? ""));
    void this.#update();
  }

  #move(move: Move): Promise<void> {
    applyMove(this.#piles, move);
    return this.#update();
  }

  #add(card: CardFacts, to: Zone | "power"): Promise<void> {
    this.#library.add(card);
    if (to !== "power") {
      return this.#move({ key: card.key, to });
    }
    this.#turn.fields.powers.value = card.key;
    return this.#update();
  }

  #useDeck(deck: CardsDeckAnswer): Promise<void> {
    this.#piles = mapZones(() => new Map<string, number>());
    for (const card of deck.cards) {
      this.#library.add(card);
      addCopies(this.#piles.deck, card.key, card.count);
    }
    this.#turn.fields.powers.value = deck.power ?? "";
    return this.#update();
  }

  #request(): CardsOddsRequest {
    const { hand, deck, board } = this.#piles;
    return {
      ask: "cards.odds",
      ...this.#turn.position,
      hand: Object.fromEntries(hand),
      deck: Object.fromEntries(deck),
      board: writePile(board),
      max_megabytes: SEARCH_MEGABYTES,
    };
  }

  async #update(): Promise<void> {
    this.#publish({
      ...readForm(this.#turn.fields),
      ...mapZones((zone) => writePile(this.#piles[zone])),
    });
    this.#zones.show(this.#piles);
    this.#verdict.element.classList.add("stale");
    this.#study.markStale();
    const request = this.#request();
    const { solver } = this.#engines;
    let answered = false;
    await this.#task.run({
      // The odds come first: the outs and the curve are a search for each card and each health.
      work: async (watch) => {
        await this.#catalogRestored;
        if (await this.#library.learn(ZONES.flatMap((zone) => [...this.#piles[zone].keys()]))) {
          this.#zones.show(this.#piles);
        }
        const answer = await solver.ask({ ...request, plan: true }, watch);
        watch.dropIfStale();
        answered = true;
        this.#problems.clear();
        this.#verdict.show(answer);
        this.#study.showPlays(answer);
        if (!answer.exact) {
          return;
        }
        watch.announce("Finding the outs");
        const withOuts = await solver.ask({ ...request, outs: true }, { signal: watch.signal });
        watch.dropIfStale();
        this.#study.showOuts(withOuts);
        if (request.health !== undefined) {
          watch.announce("Drawing the curve");
          const drawn = await solver.ask(
            { ...request, curve: true, render: "svg", picture: "curve" },
            { signal: watch.signal },
          );
          watch.dropIfStale();
          this.#study.showCurve(drawn.rendered);
        }
      },
      done: () => {
        this.#study.dropStale();
      },
      failed: (error) => {
        this.#study.dropStale();
        if (!(error instanceof Cancelled)) {
          this.#problems.show(error);
        }
        if (!answered) {
          this.#verdict.showNone(error);
        }
      },
    });
  }
}
