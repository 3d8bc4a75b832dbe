import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { GuestContext, storeOf } from "../state/use-record.js";
import { Panel, Problem } from "../ui/layout.js";
import { Notices } from "./notices.js";
import type { Part } from "./part.js";
import { addressOf, useRoute, type Route } from "./route.js";
import { GuestBar, share } from "./sharing.js";

interface Props {
  games: [Part, ...Part[]];
  /** The games, and then the part that has an icon in place of a name. */
  parts: [Part, ...Part[]];
}

export function App({ games, parts }: Props): VNode {
  const route = useRoute(parts);
  const { part, view, query, guest, refusal } = route;
  const current = (name: string) => (name === part.name ? "page" : undefined);
  return (
    <>
      <header>
        <h1>outs</h1>
        <nav aria-label="Parts">
          {games.map(({ name, title }) => (
            <a key={name} href={`#${name}`} aria-current={current(name)}>
              {title}
            </a>
          ))}
          <a
            class="icon"
            href="#data"
            title="Your data"
            aria-label="Your data"
            aria-current={current("data")}
          >
            <Icon path="M3 6h7l2 2h9v11H3z" />
          </a>
        </nav>
        <button
          type="button"
          class="icon"
          title="Share this view"
          aria-label="Share this view"
          onClick={() => void share(route)}
        >
          <Icon path="M12 15V3M7.5 7.5 12 3l4.5 4.5M5 12v8h14v-8" />
        </button>
      </header>
      <main>
        <Problem>{refusal}</Problem>
        {guest && <GuestBar route={route} guest={guest} />}
        {part.views.length > 1 && <Tabs route={route} />}
        <GuestContext.Provider value={guest}>
          <Guard key={`${part.name}/${view.name}?${query ?? ""}`} route={route}>
            <view.Component item={route.item} />
          </Guard>
        </GuestContext.Provider>
        <Notices part={part.name} />
      </main>
      <footer>
        <p>
          Everything is worked out on this device. A tool for study, unaffiliated with any game's
          publisher. <a href="NOTICES.txt">Licences</a> · <a href="source.tar.gz">Source</a>
        </p>
      </footer>
    </>
  );
}

function Icon({ path }: { path: string }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

function Tabs({ route }: { route: Route }): VNode {
  return (
    <nav class="tabs" aria-label={route.part.title}>
      {route.part.views.map((view) => (
        <a
          key={view.name}
          href={addressOf(route, view)}
          aria-current={view === route.view ? "page" : undefined}
        >
          {view.title}
        </a>
      ))}
    </nav>
  );
}

/** A stored value that a view can't draw must not shut the user out of that view for good. */
function Guard({ route, children }: { route: Route; children: ComponentChildren }): VNode {
  const [error, retry] = useErrorBoundary((thrown) => console.error(thrown)) as [
    unknown,
    () => void,
  ];
  const startAfresh = (): void => {
    for (const kind of route.view.shared) {
      storeOf(kind, route.guest).change(kind, () => kind.initial);
    }
    retry();
  };
  return error ? (
    <Panel title="This view could not be drawn">
      <p>Your work is still stored, and can be exported from Your data.</p>
      <button type="button" onClick={startAfresh}>
        Start this view afresh
      </button>
    </Panel>
  ) : (
    <>{children}</>
  );
}
