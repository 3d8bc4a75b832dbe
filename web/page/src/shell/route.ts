/** From the address to what is on show. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import type { RecordKind } from "../state/record.js";
import { own } from "../state/store.js";
import type { Guest } from "../state/use-record.js";
import { readAddress, readQuery, writeAddress } from "./link.js";
import type { Part, View } from "./part.js";

/** Where the user was: the part, and the view of each part. */
const PLACE: RecordKind<{ part: string; views: Record<string, string> }> = {
  name: "place",
  shape: v.object({ part: v.string(), views: v.record(v.string(), v.string()) }),
  initial: { part: "", views: {} },
  fromStorage1: (stored) =>
    stored("position.cards") ? { part: "", views: { cards: "turn" } } : undefined,
};

export interface Route {
  part: Part;
  view: View;
  item: string;
  /** Of a shared link. */
  query?: string;
  guest?: Guest;
  /** Why a link could not be opened. */
  refusal?: string;
}

/** An address that names no part, or no view, leads to the one that the user was at. */
function resolve(fragment: string, parts: [Part, ...Part[]]): Route {
  const { query, ...named } = readAddress(fragment);
  const [viewName, item = ""] = named.view.split("/");
  const place = own.get(PLACE);
  const part = parts.find(({ name }) => name === (named.part || place.part)) ?? parts[0];
  const usual = query === undefined ? place.views[part.name] : part.view1;
  const view =
    part.views.find(({ name }) => name === (viewName === "" ? usual : viewName)) ?? part.views[0];
  const link = query === undefined ? undefined : readQuery(query, part.records);
  if (typeof link === "string") {
    return { part, view, item, refusal: link };
  }
  return link && shows(view, link)
    ? { part, view, item, query, guest: link }
    : { part, view, item };
}

function shows(view: View, guest: Guest): boolean {
  return view.shared.some((kind) => guest.kinds.includes(kind));
}

/** The address of another view of the part. It stays within a link if the link has that view. */
export function addressOf({ part, query, guest }: Route, view: View): string {
  const within = guest && shows(view, guest);
  return writeAddress({ part: part.name, view: view.name, query: within ? query : undefined });
}

export function useRoute(parts: [Part, ...Part[]]): Route {
  // An object, so that the same address is resolved afresh each time that it is followed.
  const [followed, setFollowed] = useState({ fragment: location.hash });
  const route = useMemo(() => resolve(followed.fragment, parts), [followed, parts]);

  useLayoutEffect(() => {
    const follow = (): void => {
      setFollowed({ fragment: location.hash });
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => {
      removeEventListener("hashchange", follow);
    };
  }, []);

  useLayoutEffect(() => {
    const { part, view, item, guest, refusal } = route;
    document.title = `${view.title} · outs`;
    if (guest === undefined && refusal === undefined && item === "") {
      history.replaceState(null, "", addressOf(route, view));
      own.change(
        PLACE,
        ({ views }) => ({ part: part.name, views: { ...views, [part.name]: view.name } }),
        { quiet: true },
      );
    }
  }, [route]);
  return route;
}
