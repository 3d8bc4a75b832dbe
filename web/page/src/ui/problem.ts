/** Puts an error beside the field that caused it. The engine's messages start with a key's path. */
import { h, newId, setAttributes } from "./dom.js";
import { sentence } from "./format.js";

export class Problem {
  readonly element = h("p", { class: "problem", role: "alert", id: newId() });
  readonly keys: string[];
  readonly #control: HTMLElement | undefined;

  constructor(keys: string[] = [], control?: HTMLElement) {
    this.keys = keys;
    this.#control = control;
    control?.setAttribute("aria-describedby", this.element.id);
  }

  /** No message clears it. */
  show(message = ""): void {
    this.element.textContent = message && sentence(message);
    if (this.#control) {
      setAttributes(this.#control, { "aria-invalid": message !== "" && "true" });
    }
    if (message) {
      this.element.closest("details")?.setAttribute("open", "");
    }
  }
}

/** The problems of one form. An error that names none of their keys goes to `general`. */
export class Problems {
  readonly general = new Problem();
  readonly #places: Problem[];

  constructor(...places: { problem: Problem }[]) {
    this.#places = places.map((place) => place.problem);
  }

  clear(): void {
    for (const place of [this.general, ...this.#places]) {
      place.show();
    }
  }

  show(error: unknown): void {
    this.clear();
    const message = messageOf(error);
    for (const place of this.#places) {
      const key = place.keys.find((each) => isAbout(message, each));
      if (key !== undefined) {
        place.show(message.slice(key.length).replace(/^(: |\.)/, ""));
        return;
      }
    }
    this.general.show(message);
  }
}

function isAbout(message: string, key: string): boolean {
  return message.startsWith(key) && /^[:.[]/.test(message.slice(key.length));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
