/** Builds elements. Strings become text nodes, so users' text is never read as markup. */

export type Child = Node | string | false | undefined;
export type Attributes = Record<string, string | number | boolean | undefined>;

export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

export function button(
  attributes: Attributes,
  press: () => unknown,
  ...children: Child[]
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => void press());
  return element;
}

/** A titled box. */
export function panel(title: string, ...children: Child[]): HTMLElement {
  return h("section", { class: "panel" }, h("h2", {}, title), ...children);
}

/** A titled box that opens. */
export function fold(title: Child, ...children: Child[]): HTMLDetailsElement {
  return h("details", { class: "panel" }, h("summary", {}, title), ...children);
}

export function hint(...children: Child[]): HTMLElement {
  return h("p", { class: "hint" }, ...children);
}

/** Text for screen readers alone. */
export function spoken(words: string): HTMLElement {
  return h("span", { class: "spoken" }, words);
}

/** Refills `parent`. Keyboard focus moves to the new element of the same `data-key`, or the first. */
export function refill(parent: HTMLElement, ...children: Child[]): void {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && parent.contains(focused) && focused.dataset.key;
  fill(parent, ...children);
  if (key) {
    const keyed = [...parent.querySelectorAll<HTMLElement>("[data-key]")];
    (keyed.find((element) => element.dataset.key === key) ?? keyed[0])?.focus({
      preventScroll: true,
    });
  }
}

let ids = 0;

export function newId(): string {
  return `id${++ids}`;
}
