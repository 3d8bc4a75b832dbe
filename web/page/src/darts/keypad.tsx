import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Toggle } from "../ui/fields.js";
import { bedLabel } from "./bed-label.js";

const NUMBERS = Array.from({ length: 20 }, (_, index) => index + 1);

/** Every bed in two taps at most: double or treble, then the number. A single takes one. */
export function Keypad({ onHit }: { onHit: (bed: string) => void }): VNode {
  const [ring, setRing] = useState("S");
  const key = (bed: string, label: string): VNode => (
    <button
      type="button"
      onClick={() => {
        setRing("S");
        onHit(bed);
      }}
    >
      {label}
    </button>
  );
  const ringKey = (letter: string, label: string): VNode => (
    <Toggle
      on={ring === letter}
      onChange={(on) => {
        setRing(on ? letter : "S");
      }}
    >
      {label}
    </Toggle>
  );
  return (
    <div class="keypad" role="group" aria-label="Any bed">
      {ringKey("D", "Double")}
      {ringKey("T", "Treble")}
      {["SB", "DB", "MISS"].map((bed) => key(bed, bedLabel(bed)))}
      {NUMBERS.map((number) => key(`${ring}${number}`, `${ring === "S" ? "" : ring}${number}`))}
    </div>
  );
}
