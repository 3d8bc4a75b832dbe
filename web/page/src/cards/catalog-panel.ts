/** Loads a HearthstoneJSON card file, and remembers it for later visits. */
import type { EngineClient } from "../engine/client.js";
import { button, fill, fold, h, hint } from "../ui/dom.js";
import { Field } from "../ui/field.js";
import { messageOf } from "../ui/problem.js";
import { forgetCatalog, recallCatalog, rememberCatalog } from "./catalog-store.js";

const SOURCE = "https://api.hearthstonejson.com/v1/latest/enUS/cards.collectible.json";

/** A mistaken choice, such as a film, must not be read into a phone's memory. */
const MOST_MEGABYTES = 32;

export class CatalogPanel {
  readonly element: HTMLElement;
  readonly #engines: { lookup: EngineClient; solver: EngineClient };
  readonly #changed: () => unknown;
  readonly #file = new Field("Catalogue file", h("input", { type: "file", accept: ".json" }), []);
  readonly #loaded = h("p", { role: "status" });

  constructor(engines: { lookup: EngineClient; solver: EngineClient }, changed: () => unknown) {
    this.#engines = engines;
    this.#changed = changed;
    this.#file.control.addEventListener("change", () => void this.#load());
    this.element = fold(
      "Card catalogue",
      hint(
        "Cards that matter to a lethal turn are built in. For deck codes and every other card, save ",
        h("a", { href: SOURCE, target: "_blank", rel: "noreferrer" }, "cards.collectible.json"),
        " from HearthstoneJSON and choose it here. It stays on this device.",
      ),
      this.#file.element,
      this.#loaded,
    );
  }

  async restore(): Promise<void> {
    const file = await recallCatalog();
    if (file) {
      this.#engines.lookup.setCatalog(file.text);
      this.#engines.solver.setCatalog(file.text);
      this.#showLoaded(file.name);
    }
  }

  async #load(): Promise<void> {
    const file = this.#file.control.files?.[0];
    if (!file) {
      return;
    }
    this.#file.problem.show();
    try {
      if (file.size > MOST_MEGABYTES * 2 ** 20) {
        throw new Error(`the file is larger than the limit of ${MOST_MEGABYTES} MiB`);
      }
      const text = await file.text();
      await this.#engines.lookup.loadCatalog(text);
      this.#engines.solver.setCatalog(text);
      this.#changed();
      await rememberCatalog({ name: file.name, text }).catch(() => {
        this.#file.problem.show("it is loaded, but this browser would not store it for next time");
      });
      this.#showLoaded(file.name);
    } catch (error) {
      this.#file.problem.show(messageOf(error));
    }
    this.#file.control.value = "";
  }

  async #forget(): Promise<void> {
    this.#engines.lookup.setCatalog(undefined);
    this.#engines.solver.setCatalog(undefined);
    this.#changed();
    await forgetCatalog().catch(() => undefined);
    fill(this.#loaded);
  }

  #showLoaded(name: string): void {
    fill(
      this.#loaded,
      `Using ${name}. `,
      button({ class: "link" }, () => this.#forget(), "Forget it"),
    );
  }
}
