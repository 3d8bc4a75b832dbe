/** One card: what the engine understood of it, and where it can go. */
import { button, fill, h, hint, newId } from "../ui/dom.js";
import { sentence } from "../ui/format.js";
import { cardFace, type CardLibrary } from "./card-facts.js";
import { ZONES, type Move, type Zone } from "./zones.js";

const STATUS_WORDS = {
  full: "",
  partial: "That could only help, so the odds are a lower bound.",
  unmodelled: "It is not modelled: it takes a place in hand, and is never played.",
};

export class MoveDialog {
  readonly #titleId = newId();
  readonly element = h("dialog", { "aria-labelledby": this.#titleId });
  readonly #library: CardLibrary;
  readonly #move: (move: Move) => void;

  constructor(library: CardLibrary, move: (move: Move) => void) {
    this.#library = library;
    this.#move = move;
    this.element.addEventListener("click", (event) => {
      if (event.target === this.element) {
        this.element.close();
      }
    });
  }

  open(key: string, from: Zone): void {
    const facts = this.#library.get(key);
    const choice = (label: string, move?: Move): HTMLElement => {
      const choose = (): void => {
        this.element.close();
        if (move) {
          this.#move(move);
        }
      };
      return button({}, choose, label);
    };
    const moves = ZONES.filter((to) => to !== from).map((to) =>
      choice(`To ${to}`, { key, from, to }),
    );
    fill(
      this.element,
      h(
        "div",
        { class: "panel" },
        h("h2", { id: this.#titleId }, ...cardFace(this.#library.nameOf(key), facts)),
        facts?.effects && h("p", {}, sentence(facts.effects)),
        facts?.left_out && hint(`Left out: ${facts.left_out.join("; ")}.`),
        facts?.not_understood && hint(`Not understood: “${facts.not_understood}”.`),
        hint(
          facts
            ? STATUS_WORDS[facts.status]
            : "No card has this name. It may need a catalogue file.",
        ),
        h(
          "div",
          { class: "choices" },
          ...moves,
          choice("Add a copy", { key, to: from }),
          choice("Remove one", { key, from }),
          choice("Close"),
        ),
      ),
    );
    this.element.showModal();
  }
}
