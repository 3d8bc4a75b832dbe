import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { RecordKind } from "./record.js";
import { useSignal } from "./signal.js";
import { own, recordsChanged, type ChangeOptions, type Store } from "./store.js";

/** The records that a link brought, in a store of their own. */
export interface Guest {
  kinds: RecordKind[];
  store: Store;
}

export const GuestContext = createContext<Guest | undefined>(undefined);

export interface Held<T> {
  value: T;
  /** The value now, for work that has waited on the engine since the view was drawn. */
  latest: () => T;
  change: (change: (value: T) => T, options?: ChangeOptions) => void;
  /** Absent when there is nothing to undo. */
  undo: (() => void) | undefined;
  /** True if the value is a link's, and not the user's own. */
  isGuest: boolean;
}

export function storeOf(kind: RecordKind, guest: Guest | undefined): Store {
  return guest?.kinds.includes(kind) ? guest.store : own;
}

export function useRecord<T>(kind: RecordKind<T>): Held<T> {
  useSignal(recordsChanged);
  const store = storeOf(kind, useContext(GuestContext));
  const { value, past } = store.history(kind);
  const undo = (): void => {
    store.undo(kind);
  };
  return {
    value,
    latest: () => store.get(kind),
    change: (change, options) => void store.change(kind, change, options),
    undo: past.length > 0 ? undo : undefined,
    isGuest: store !== own,
  };
}

type TextKey<T> = { [Key in keyof T]: T[Key] extends string ? Key : never }[keyof T] & string;

/** The `value` and `onChange` of the field that edits one key of a record. */
export function bind<T>(
  { value, change }: Pick<Held<T>, "value" | "change">,
  key: TextKey<T>,
): { value: string; onChange: (typed: string) => void } {
  return {
    value: value[key] as string,
    onChange(typed) {
      change((old) => ({ ...old, [key]: typed }), { typing: key });
    },
  };
}
