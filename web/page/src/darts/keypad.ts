/** Every bed in two taps at most: double or treble, then the number. A single takes one. */
import { button, h, setAttributes } from "../ui/dom.js";
import { bedLabel } from "./bed-label.js";

const NUMBERS = Array.from({ length: 20 }, (_, index) => String(index + 1));

export function keypad(hit: (bed: string) => unknown): HTMLElement {
  let ring = "S";
  const choose = (chosen: string): void => {
    ring = chosen;
    for (const key of rings) {
      setAttributes(key, { "aria-pressed": String(key.value === ring) });
    }
    for (const key of numbers) {
      key.textContent = (ring === "S" ? "" : ring) + key.value;
    }
  };
  const enter = (bed: string): void => {
    choose("S");
    hit(bed);
  };
  const ringKey = (value: string, label: string): HTMLButtonElement =>
    button(
      { value, class: "ring" },
      () => {
        choose(ring === value ? "S" : value);
      },
      label,
    );
  const rings = [ringKey("D", "Double"), ringKey("T", "Treble")];
  const numbers = NUMBERS.map((value) =>
    button({ value }, () => {
      enter(ring + value);
    }),
  );
  const others = ["SB", "DB", "MISS"].map((bed) =>
    button(
      {},
      () => {
        enter(bed);
      },
      bedLabel(bed),
    ),
  );
  choose("S");
  return h(
    "div",
    { class: "keypad", role: "group", "aria-label": "Any bed" },
    ...rings,
    ...others,
    ...numbers,
  );
}
