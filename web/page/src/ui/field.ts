/** Labelled controls, each with a place beside it for its error. */
import { h, newId, type Attributes, type Child } from "./dom.js";
import { Problem } from "./problem.js";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const TYPING_PAUSE_MS = 250;

export class Field<C extends Control = Control> {
  readonly control: C;
  readonly problem: Problem;
  readonly element: HTMLElement;

  /** `keys` are the request's keys that this field fills, such as "skill.average". */
  constructor(label: string, control: C, keys: string[], ...beside: Child[]) {
    control.id = newId();
    this.control = control;
    this.problem = new Problem(keys, control);
    this.element = h(
      "div",
      { class: "field" },
      h("label", { for: control.id }, label),
      h("div", { class: "control" }, control, ...beside),
      this.problem.element,
    );
  }

  get value(): string {
    return this.control.value.trim();
  }

  /** Leaves the caret alone when the text is what the user has typed already. */
  set value(value: string) {
    if (this.value !== value.trim()) {
      this.control.value = value;
    }
    if (this.control instanceof HTMLSelectElement && this.control.selectedIndex < 0) {
      // A link's unknown choice must be seen and refused, not pass as the default.
      this.control.add(new Option(value, value, false, true));
    }
  }

  /** Calls `changed` at a pause in typing, and at once on Enter, on leaving, or on a choice. */
  onChange(changed: (value: string) => unknown): this {
    let pause: number | undefined;
    const settle = (): void => {
      if (pause !== undefined) {
        clearTimeout(pause);
        pause = undefined;
        changed(this.value);
      }
    };
    this.control.addEventListener("input", () => {
      clearTimeout(pause);
      pause = window.setTimeout(settle, TYPING_PAUSE_MS);
    });
    this.control.addEventListener("change", settle);
    return this;
  }
}

const PLAIN_TEXT = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };

export function textInput(attributes: Attributes = {}): HTMLInputElement {
  return h("input", { type: "text", ...PLAIN_TEXT, ...attributes });
}

/** Not type=number, which hides what was typed and loses digits past 2^53. */
export function numberInput(attributes: Attributes = {}): HTMLInputElement {
  const input = textInput({ inputmode: "numeric", enterkeyhint: "done", ...attributes });
  input.addEventListener("focus", () => {
    input.select();
  });
  return input;
}

export function textArea(rows: number, attributes: Attributes = {}): HTMLTextAreaElement {
  return h("textarea", { rows, ...PLAIN_TEXT, ...attributes });
}

export function select(options: [value: string, label: string][]): HTMLSelectElement {
  return h("select", {}, ...options.map(([value, label]) => h("option", { value }, label)));
}

export function checkbox(
  label: string,
  changed: (checked: boolean) => unknown,
): { element: HTMLElement; control: HTMLInputElement } {
  const control = h("input", { type: "checkbox" });
  control.addEventListener("change", () => void changed(control.checked));
  return { element: h("label", { class: "check" }, control, label), control };
}

/** A whole number, with buttons that step it. */
export function stepper(label: string, keys: string[]): Field<HTMLInputElement> {
  const input = numberInput();
  const step = (by: number, sign: string, words: string): HTMLElement => {
    const element = h("button", { type: "button", "aria-label": `${label}: ${words}` }, sign);
    element.addEventListener("click", () => {
      input.value = String(Math.max(0, (Number.parseInt(input.value, 10) || 0) + by));
      input.dispatchEvent(new Event("input"));
      input.dispatchEvent(new Event("change"));
    });
    return element;
  };
  const field = new Field(label, input, keys, step(1, "+", "one more"));
  input.before(step(-1, "−", "one less"));
  field.element.classList.add("stepper");
  return field;
}

export function fieldRow(...fields: { element: HTMLElement }[]): HTMLElement {
  return h("div", { class: "fields" }, ...fields.map((field) => field.element));
}
