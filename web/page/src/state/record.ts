/** A record is one piece of the user's work: an immutable value, stored and undone as a whole. */
import * as v from "valibot";

/** The keys of a version 1 link. The first release stored the same keys as a part's position. */
export type LinkKeys = Partial<Record<string, string>>;

export interface RecordKind<T = unknown> {
  /** Its name in storage, in links and in an exported file. It is promised for good. */
  name: string;
  /** What the page relies on. Whether the values make sense is for the engine to say. */
  shape: v.GenericSchema<unknown, T>;
  /** The value until the user changes it: a worked example, where one helps. */
  initial: T;
  /** Reads a version 1 link of the record's part. */
  fromLink1?(keys: LinkKeys): T | undefined;
  /** Reads the first release's records, which `stored` gives by name. */
  fromStorage1?(stored: (name: string) => unknown): T | undefined;
  /** Joins an imported value to the user's own. Without it, the imported one takes its place. */
  merge?(own: T, imported: T): T;
}

/** `value` if it has the shape, else nothing. */
export function checked<T>(shape: v.GenericSchema<unknown, T>, value: unknown): T | undefined {
  const result = v.safeParse(shape, value);
  return result.success ? result.output : undefined;
}

export function parsed(json: string | null | undefined): unknown {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}

/** A form's field, as it was typed. */
export const Typed = v.optional(v.string(), "");

/** Both migrations of a record that the first release kept in its part's position. */
export function fromPosition1<T>(
  part: string,
  read: (keys: LinkKeys) => T,
): Pick<RecordKind<T>, "fromLink1" | "fromStorage1"> {
  return {
    fromLink1: read,
    fromStorage1(stored) {
      const keys = checked(v.record(v.string(), v.string()), stored(`position.${part}`));
      return keys && read(keys);
    },
  };
}
