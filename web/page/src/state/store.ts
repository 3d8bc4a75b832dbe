/**
 * Records in the browser's storage, each as {"version": 1, "value": ..., "past": [...]}.
 *
 * Storage is the only copy that counts: every read and every change starts from what it holds now,
 * so two tabs add to each other's work. Where it is full or shut off, the work goes on in memory
 * and `unsaved` says so. A record from a later release is neither read nor overwritten.
 */
import * as v from "valibot";
import { checked, parsed, type RecordKind } from "./record.js";
import { Signal } from "./signal.js";

const VERSION = 1;
const MOST_STEPS = 200;

/** How much of the past is stored, so that Undo works after a reload. */
const STORED_PAST_CHARACTERS = 60_000;

/** Keystrokes closer together than this are one step. */
const TYPING_MS = 2000;

const Stored = v.object({
  version: v.number(),
  value: v.unknown(),
  past: v.optional(v.array(v.unknown()), []),
});

export interface History<T> {
  value: T;
  /** Earlier values, oldest first. */
  past: T[];
}

interface Entry<T> extends History<T> {
  /** What storage held when this was read or written. */
  text: string | null;
  isLater: boolean;
  typing?: { field: string; at: number };
}

export interface ChangeOptions {
  /** Names the field that is being typed in. */
  typing?: string;
  /** The change is no step for Undo. */
  quiet?: boolean;
}

export const recordsChanged = new Signal();

/** The records whose latest value is in memory alone, by their keys in storage. */
export const unsaved = new Set<string>();

export class Store {
  readonly #area: "localStorage" | "sessionStorage";
  readonly #prefix: string;
  readonly #first: <T>(kind: RecordKind<T>) => T;
  readonly #entries = new Map<string, Entry<unknown>>();

  /** `first` gives the value of a record that is not stored. */
  constructor(
    area: "localStorage" | "sessionStorage",
    prefix: string,
    first: <T>(kind: RecordKind<T>) => T,
  ) {
    this.#area = area;
    this.#prefix = prefix;
    this.#first = first;
  }

  history<T>(kind: RecordKind<T>): History<T> {
    return this.#entry(kind);
  }

  get<T>(kind: RecordKind<T>): T {
    return this.#entry(kind).value;
  }

  /** Returns the way to put the old value back, whatever has been changed since. */
  change<T>(kind: RecordKind<T>, change: (value: T) => T, options: ChangeOptions = {}): () => void {
    const old = this.#entry(kind);
    const value = change(old.value);
    const restore = (): void => void this.change(kind, () => old.value, { quiet: options.quiet });
    if (value === old.value || JSON.stringify(value) === JSON.stringify(old.value)) {
      return restore;
    }
    const at = Date.now();
    const typing = options.typing === undefined ? undefined : { field: options.typing, at };
    const goesOn = typing && typing.field === old.typing?.field && at - old.typing.at < TYPING_MS;
    const past = goesOn || options.quiet ? old.past : [...old.past, old.value].slice(-MOST_STEPS);
    this.#put(kind, { ...old, value, past, typing });
    return restore;
  }

  undo<T>(kind: RecordKind<T>): void {
    const { past, ...old } = this.#entry(kind);
    if (past.length > 0) {
      this.#put(kind, {
        ...old,
        value: past.at(-1) as T,
        past: past.slice(0, -1),
        typing: undefined,
      });
    }
  }

  #entry<T>(kind: RecordKind<T>): Entry<T> {
    const text = readText(this.#area, this.#prefix + kind.name);
    const known = this.#entries.get(kind.name) as Entry<T> | undefined;
    if (known?.text === text) {
      return known;
    }
    const stored = checked(Stored, parsed(text));
    const current = stored?.version === VERSION ? stored : undefined;
    const entry = {
      text,
      isLater: stored !== undefined && stored.version > VERSION,
      value: (current && checked(kind.shape, current.value)) ?? this.#first(kind),
      past: checked(v.array(kind.shape), current?.past) ?? [],
    };
    this.#entries.set(kind.name, entry);
    return entry;
  }

  #put<T>(kind: RecordKind<T>, entry: Entry<T>): void {
    const key = this.#prefix + kind.name;
    const write = (past: T[]): string | undefined =>
      writeText(this.#area, key, JSON.stringify({ version: VERSION, value: entry.value, past }));
    const text = entry.isLater ? undefined : (write(recentPast(entry.past)) ?? write([]));
    if (text === undefined) {
      unsaved.add(key);
    } else {
      unsaved.delete(key);
    }
    this.#entries.set(kind.name, { ...entry, text: text ?? entry.text });
    recordsChanged.send();
  }
}

function recentPast<T>(past: T[]): T[] {
  let room = STORED_PAST_CHARACTERS;
  let first = past.length;
  while (first > 0 && (room -= JSON.stringify(past[first - 1]).length) >= 0) {
    first--;
  }
  return past.slice(first);
}

/** Merely naming a storage area throws where the user has shut it off. */
function readText(area: "localStorage" | "sessionStorage", key: string): string | null {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

function writeText(
  area: "localStorage" | "sessionStorage",
  key: string,
  text: string,
): string | undefined {
  try {
    window[area].setItem(key, text);
    return text;
  } catch {
    return undefined;
  }
}

/** The first release's records are read, and never written or removed. */
function storedByRelease1(name: string): unknown {
  const stored = checked(Stored, parsed(readText("localStorage", `outs.${name}`)));
  return stored?.version === 1 ? stored.value : undefined;
}

/** The user's own work. */
export const own = new Store(
  "localStorage",
  "outs.",
  (kind) => kind.fromStorage1?.(storedByRelease1) ?? kind.initial,
);

addEventListener("storage", () => {
  recordsChanged.send();
});
