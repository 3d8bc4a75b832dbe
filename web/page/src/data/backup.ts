/** All that the page keeps, as one file. */
import * as v from "valibot";
import { catalogFile, KeptFile, logFile } from "../state/files.js";
import { checked, parsed, type RecordKind } from "../state/record.js";
import { own } from "../state/store.js";

const FORMAT = "outs page";
const VERSION = 1;
const SLOTS = [catalogFile, logFile];

const Label = v.object({ format: v.literal(FORMAT), version: v.number() });
const Contents = v.object({
  records: v.record(v.string(), v.unknown()),
  files: v.record(v.string(), KeptFile),
});

/** A record that is still its example is left out, so that it replaces nobody's work. */
export async function writeBackup(kinds: RecordKind[]): Promise<string> {
  const changed = kinds.filter((kind) => own.get(kind) !== kind.initial);
  const files = await Promise.all(
    SLOTS.map(async (slot) => [slot.name, await slot.get()] as const),
  );
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    records: Object.fromEntries(changed.map((kind) => [kind.name, own.get(kind)])),
    files: Object.fromEntries(files),
  });
}

/** Takes in the whole file or none of it, and returns the ways to put back what it replaced. */
export async function readBackup(text: string, kinds: RecordKind[]): Promise<(() => void)[]> {
  const json = parsed(text);
  const label = checked(Label, json);
  if (!label) {
    throw new Error("this is not a file that the page exported, or it was cut short");
  }
  if (label.version > VERSION) {
    throw new Error("this file is from a later release; open the page again while online");
  }
  const contents = checked(Contents, json);
  const values = kinds
    .filter(({ name }) => contents && name in contents.records)
    .map((kind) => ({ kind, value: checked(kind.shape, contents?.records[kind.name]) }));
  if (!contents || values.some(({ value }) => value === undefined)) {
    throw new Error("this file is damaged, so nothing was taken from it");
  }
  const slots = SLOTS.filter(({ name }) => name in contents.files);
  return [
    ...values.map(({ kind, value }) =>
      own.change(kind, (old) => kind.merge?.(old, value) ?? value),
    ),
    ...(await Promise.all(slots.map((slot) => slot.replace(contents.files[slot.name])))),
  ];
}
