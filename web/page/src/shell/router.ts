/** Keeps the address and the part on show in step, and each part as it was left. */
import { setAttributes } from "../ui/dom.js";
import { capitalised } from "../ui/format.js";
import { LaterLink, readLink, writeLink, type Link, type Values } from "./link.js";
import { notify } from "./notice.js";
import type { Part, Publish } from "./part.js";
import { recall, remember } from "./storage.js";

type PartMaker = (publish: Publish) => Part;

const FIRST_PART = "darts";

function currentLink(): Link {
  try {
    return readLink(location.hash);
  } catch (error) {
    if (!(error instanceof LaterLink)) {
      throw error;
    }
    notify("That link is from a later release. Close this page, and open it again while online.");
    return { part: FIRST_PART, view: "" };
  }
}

export function startRouter(main: HTMLElement, makers: Map<string, PartMaker>): void {
  const parts = new Map<string, Part>();
  const positions = new Map<string, Values>();
  let shown: Link = { part: "", view: "" };

  const publisher = (part: string) => (values: Values) => {
    positions.set(part, values);
    remember(`position.${part}`, values);
    const address = writeLink({ ...shown, values });
    if (shown.part === part && address !== location.hash) {
      history.replaceState(null, "", address);
    }
  };

  const follow = (): void => {
    const link = currentLink();
    const name = makers.has(link.part) ? link.part : FIRST_PART;
    const part = parts.get(name) ?? makers.get(name)?.(publisher(name));
    if (!part) {
      return;
    }
    parts.set(name, part);
    if (shown.part !== name) {
      main.replaceChildren(part.element);
    }
    shown = { part: name, view: link.view };
    document.title = `${capitalised(name)} · outs`;
    markCurrent(document.querySelectorAll("header nav a"), `#${name}`);
    const left = positions.get(name) ?? (recall(`position.${name}`) as Values | undefined);
    part.open(link.view, link.values ?? left);
  };

  addEventListener("hashchange", () => {
    notify("");
    follow();
  });
  follow();
}

export function markCurrent(links: Iterable<Element>, href: string): void {
  for (const link of links) {
    setAttributes(link, { "aria-current": link.getAttribute("href") === href && "page" });
  }
}
