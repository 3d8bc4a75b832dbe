/** Takes an error to the field that caused it, in the page's words. */
import { OutsError, type Path } from "#outs";
import { sentence } from "../ui/format.js";

/** The engine speaks of keys, flags and counters, which nobody sees on the page. */
const REWORDINGS: [RegExp, string][] = [
  [/^must be a whole number.*, not ""$/, "type a whole number"],
  [/^.*needs order "all".*$/, "this rule needs the ways to be counted in order"],
  [/with order "all"/, "counted in order"],
  [/ and `darts`/, " and with a most darts"],
  [/\bmax_mana\b/, "the most"],
  [/needs "legs", /, "needs "],
  [/must have the type "power"/, "is not a hero power"],
  [/; load a catalogue.*/, ". Remove it, or load a catalogue in Your data"],
  [/ ?\([^()]*--[a-z][^()]*\)/g, ""],
  [/"?\b([a-z]+)[_:]([a-z]+)\b"?/g, "$1 $2"],
  [/`/g, ""],
];

export function pageWords(message: string): string {
  return sentence(REWORDINGS.reduce((words, [from, to]) => words.replace(from, to), message));
}

/** A message starts with its path, as in "you.board[2]: ...". */
function withoutPath({ message, path = [] }: OutsError): string {
  const lengths = path.map((_, index) => path.length - index);
  const places = lengths.map((length) =>
    path
      .slice(0, length)
      .map((step, index) => (typeof step === "number" ? `[${step}]` : (index ? "." : "") + step))
      .join(""),
  );
  const place = places.find((each) => message.startsWith(`${each}: `));
  return place === undefined ? message : message.slice(place.length + 2);
}

export function faultWords(error: Error | undefined): string | undefined {
  return error && pageWords(error instanceof OutsError ? withoutPath(error) : error.message);
}

/** An error of the page's own finding, which goes to its field as the engine's do. */
export function fault(path: Path, message: string): OutsError {
  return new OutsError("invalid", message, undefined, path);
}

export type Faults<Field extends string> = Partial<Record<Field | "general", string>>;

/**
 * The error's words, under the field whose path leads furthest towards it, or else under `general`.
 * A path is written with dots, as "players.1.score".
 */
export function locate<Field extends string>(
  error: Error | undefined,
  fields: Record<Field, string> | readonly Field[],
): Faults<Field> {
  const path = `${error instanceof OutsError ? (error.path ?? []).join(".") : ""}.`;
  const places: [string, string][] = Array.isArray(fields)
    ? fields.map((key: string) => [key, key])
    : Object.entries(fields as Record<Field, string>);
  const [field = "general"] =
    places
      .filter(([, place]) => path.startsWith(`${place}.`))
      .sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  return (error ? { [field]: faultWords(error) } : {}) as Faults<Field>;
}

/** The fields that were filled in, as a request's keys. The engine checks them. */
export function given<Key extends string>(
  fields: Record<Key, string>,
): Partial<Record<Key, string>> {
  const entries = Object.entries<string>(fields).map(([key, value]) => [key, value.trim()]);
  return Object.fromEntries(entries.filter(([, value]) => value !== "")) as Partial<
    Record<Key, string>
  >;
}
