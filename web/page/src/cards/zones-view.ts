/** The four zones. A tap moves a card along its usual way; its ⋯ button offers every other move. */
import { button, h, hint, refill, spoken } from "../ui/dom.js";
import { capitalised } from "../ui/format.js";
import { Problem } from "../ui/problem.js";
import { cardFace, type CardLibrary } from "./card-facts.js";
import { MoveDialog } from "./move-dialog.js";
import { mapZones, sizeOf, ZONES, type Move, type Piles, type Zone } from "./zones.js";

const TAP_WORDS: Record<Zone, string> = {
  hand: "tap a card that is played",
  board: "tap a minion that dies",
  deck: "tap a card that is drawn",
  gone: "tap to put one back",
};

export class ZonesView {
  readonly element: HTMLElement;
  readonly places = mapZones((zone) => ({
    size: h("span", { class: "size" }),
    list: h("ul", { class: "chips" }),
    problem: new Problem([zone]),
  }));
  readonly #library: CardLibrary;
  readonly #move: (move: Move) => void;
  readonly #dialog: MoveDialog;
  readonly #moved = h("p", { class: "spoken", role: "status" });

  constructor(library: CardLibrary, move: (move: Move) => void) {
    this.#library = library;
    this.#move = (made) => {
      move(made);
      this.#moved.textContent = `${library.nameOf(made.key)}: ${made.to ?? "removed"}`;
    };
    this.#dialog = new MoveDialog(library, this.#move);
    const sections = ZONES.map((zone) => {
      const { size, list, problem } = this.places[zone];
      const heading = h("h2", {}, `${capitalised(zone)} `, size);
      return h(
        "section",
        { class: "zone", "aria-label": capitalised(zone) },
        h("div", { class: "zone-head" }, heading, hint(TAP_WORDS[zone])),
        list,
        problem.element,
      );
    });
    this.element = h(
      "div",
      { class: "panel zones" },
      ...sections,
      this.#moved,
      this.#dialog.element,
    );
  }

  show(piles: Piles): void {
    for (const zone of ZONES) {
      const costOf = (key: string): number => this.#library.get(key)?.cost ?? Number.MAX_VALUE;
      const cards = [...piles[zone]].sort(
        ([a], [b]) => costOf(a) - costOf(b) || a.localeCompare(b),
      );
      this.places[zone].size.textContent = String(sizeOf(piles[zone]));
      refill(this.places[zone].list, ...cards.map(([key, count]) => this.#chip(zone, key, count)));
    }
  }

  #chip(from: Zone, key: string, count: number): HTMLElement {
    const facts = this.#library.get(key);
    const name = this.#library.nameOf(key);
    const played = facts?.type === "minion" ? "board" : "gone";
    const to = ({ deck: "hand", hand: played, board: "gone", gone: "deck" } as const)[from];
    return h(
      "li",
      { class: `chip ${facts?.status ?? ""}` },
      button(
        { "data-key": `move ${key}` },
        () => {
          this.#move({ key, from, to });
        },
        ...cardFace(name, facts, count),
        spoken(`, to ${to}`),
      ),
      button(
        { class: "more", "data-key": `more ${key}`, "aria-label": `More for ${name}` },
        () => {
          this.#dialog.open(key, from);
        },
        "⋯",
      ),
    );
  }
}
