/**
 * An address is #PART/VIEW, which shows the user's own work. A shared link adds ?v=2&RECORD=JSON...,
 * and is a view of its own. It is all in the fragment, which no browser sends to the host.
 */
import { checked, parsed, type RecordKind } from "../state/record.js";
import { Store } from "../state/store.js";
import type { Guest } from "../state/use-record.js";

const LINK_VERSION = 2;

export interface Address {
  part: string;
  view: string;
  /** Absent unless it is a shared link. */
  query?: string;
}

export function readAddress(fragment: string): Address {
  const [, part = "", view = "", query] = /^#?([^/?]*)\/?([^?]*)(?:\?(.*))?$/.exec(fragment) ?? [];
  return { part, view, query };
}

export function writeAddress({ part, view, query }: Address): string {
  return `#${part}${view && `/${view}`}${query === undefined ? "" : `?${query}`}`;
}

export function writeQuery(records: [RecordKind, unknown][]): string {
  const keys = records.map(([{ name }, value]) => [name, JSON.stringify(value)]);
  return new URLSearchParams([["v", String(LINK_VERSION)], ...keys]).toString();
}

/** Those of `kinds` that a link brings, or why it can't be opened. */
export function readQuery(query: string, kinds: RecordKind[]): Guest | string {
  const { v: version = "1", ...keys } = Object.fromEntries(new URLSearchParams(query));
  if (Number(version) > LINK_VERSION) {
    return "That link is from a later release. Close this page, and open it again while online.";
  }
  const values = new Map<RecordKind, unknown>();
  for (const kind of kinds) {
    const json = keys[kind.name];
    const value = version === "1" ? kind.fromLink1?.(keys) : checked(kind.shape, parsed(json));
    if (value !== undefined) {
      values.set(kind, value);
    } else if (json !== undefined) {
      return "That link is damaged or was cut short, so this is your own work.";
    }
  }
  // What the user changes in a link's view lasts through Back and a reload, and ends with the tab.
  const store = new Store(
    "sessionStorage",
    `outs.link.${query}.`,
    <T>(kind: RecordKind<T>) => values.get(kind) as T,
  );
  return { kinds: [...values.keys()], store };
}
