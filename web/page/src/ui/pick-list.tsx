import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { TextField } from "./fields.js";
import { capitalised } from "./format.js";
import { Paged } from "./layout.js";

const CHOICES_A_PAGE = 20;

interface PickProps<T> {
  choices: T[];
  wordsOf: (choice: T) => string;
  noteOf?: (choice: T) => string;
  onPick: (choice: T) => void;
}

/** A list to choose one from, with a filter where it is long. */
export function PickList<T>({ choices, wordsOf, noteOf, onPick }: PickProps<T>): VNode {
  const [typed, setTyped] = useState("");
  const matching = choices.filter((each) =>
    wordsOf(each).toLowerCase().includes(typed.trim().toLowerCase()),
  );
  return (
    <>
      {choices.length > CHOICES_A_PAGE / 2 && (
        <TextField label="Find" value={typed} onChange={setTyped} />
      )}
      <Paged items={matching} size={CHOICES_A_PAGE}>
        {(shown) => (
          <div class="picks">
            {shown.map((choice, place) => (
              <button key={place} type="button" onClick={() => onPick(choice)}>
                <span>{capitalised(wordsOf(choice))}</span>{" "}
                {noteOf && <small>{noteOf(choice)}</small>}
              </button>
            ))}
          </div>
        )}
      </Paged>
    </>
  );
}
