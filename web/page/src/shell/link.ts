/**
 * The address holds the position: #PART/VIEW?v=1&key=value... It is all in the fragment, which no
 * browser sends to the host. A key that is left out has its default.
 */

const LINK_VERSION = 1;

export type Values = Record<string, string>;

export interface Link {
  part: string;
  view: string;
  /** Absent in a bare link such as #cards, which opens a part as it was left. */
  values?: Values;
}

export class LaterLink extends Error {}

export function readLink(fragment: string): Link {
  const [, part = "", view = "", query] = /^#?([^/?]*)\/?([^?]*)(?:\?(.*))?$/.exec(fragment) ?? [];
  if (query === undefined) {
    return { part, view };
  }
  const { v: version = "1", ...values } = Object.fromEntries(new URLSearchParams(query));
  if (Number(version) > LINK_VERSION) {
    throw new LaterLink();
  }
  return { part, view, values };
}

export function writeLink({ part, view, values = {} }: Link): string {
  const given = Object.entries(values).filter(([, value]) => value !== "");
  const query = new URLSearchParams([["v", String(LINK_VERSION)], ...given]);
  return `#${part}${view && `/${view}`}?${query.toString().replaceAll("%2C", ",")}`;
}

/** The values of `keys`, with "" for those that the link lacks. */
export function pick<Key extends string>(
  values: Values,
  keys: readonly Key[],
): Record<Key, string> {
  return Object.fromEntries(keys.map((key) => [key, values[key] ?? ""])) as Record<Key, string>;
}
