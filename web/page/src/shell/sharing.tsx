/** Giving a link, and being given one. */
import type { VNode } from "preact";
import { own } from "../state/store.js";
import { storeOf, type Guest } from "../state/use-record.js";
import { writeAddress, writeQuery } from "./link.js";
import { notify } from "./notices.js";
import type { Route } from "./route.js";

/** Browsers and chat apps cut longer addresses. */
const MOST_LINK_CHARACTERS = 8000;

/** Hands a link to the phone's share sheet, or else to the clipboard. */
export async function share({ part, view, guest }: Route): Promise<void> {
  if (view.shared.length === 0) {
    notify("This view has no link. To move what it holds, export it from Your data.");
    return;
  }
  const query = writeQuery(view.shared.map((kind) => [kind, storeOf(kind, guest).get(kind)]));
  const url = new URL(writeAddress({ part: part.name, view: view.name, query }), location.href)
    .href;
  if (url.length > MOST_LINK_CHARACTERS) {
    notify("This is too long for a link, so none was made. Export it from Your data.");
    return;
  }
  try {
    if (matchMedia("(pointer: coarse)").matches && "share" in navigator) {
      await navigator.share({ title: document.title, url });
    } else {
      await navigator.clipboard.writeText(url);
      notify("The link is copied.");
    }
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) {
      prompt("Copy this link:", url);
    }
  }
}

export function GuestBar({ route, guest }: { route: Route; guest: Guest }): VNode {
  const { part, view } = route;
  const ownView = writeAddress({ part: part.name, view: view.name });
  const keep = (): void => {
    const restorers = guest.kinds
      .filter((kind) => !part.personal?.includes(kind) || own.get(kind) === kind.initial)
      .map((kind) => own.change(kind, () => guest.store.get(kind)));
    notify("The link is now your own.", ...restorers);
    location.hash = ownView;
  };
  return (
    <div class="guest">
      <p>A shared link. Your own work is untouched.</p>
      <button type="button" onClick={keep}>
        Keep
      </button>
      <a class="button" href={ownView}>
        Close
      </a>
    </div>
  );
}
