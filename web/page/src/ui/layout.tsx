/** Boxes and small pieces of text. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Children {
  children?: ComponentChildren;
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

interface PanelProps extends Children {
  title: string;
  class?: string;
  /** What it shows belongs to an earlier question. */
  stale?: boolean;
}

export function Panel({ title, class: name, stale, children }: PanelProps): VNode {
  return (
    <section class={classes("panel", name, stale && "stale")} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface FoldProps extends Children {
  title: ComponentChildren;
  class?: string;
  /** Opens it, though the user may close it again. */
  open?: boolean;
}

/** A box that opens. What it holds is drawn only while it is open. */
export function Fold({ title, class: name = "panel", open = false, children }: FoldProps): VNode {
  const [state, setState] = useState({ asked: open, isOpen: open });
  const isOpen = state.isOpen || (open && !state.asked);
  if (state.asked !== open) {
    setState({ asked: open, isOpen });
  }
  return (
    <details
      class={name}
      open={isOpen}
      onToggle={({ currentTarget }) => {
        setState({ asked: open, isOpen: currentTarget.open });
      }}
    >
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}

export function Hint({ children }: Children): VNode {
  return <p class="hint">{children}</p>;
}

/** Text for screen readers alone. */
export function Spoken({ children }: Children): VNode {
  return <span class="spoken">{children}</span>;
}

/** A message that belongs to no one field. */
export function Problem({ children }: Children): VNode | null {
  return children ? (
    <p class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

export function Row({ children }: Children): VNode {
  return <div class="row">{children}</div>;
}

/** A figure in bold, and what it is. */
export function Figure({ value, children }: Children & { value: string }): VNode {
  return (
    <span class="figure">
      <strong>{value}</strong> {children}{" "}
    </span>
  );
}

/** It stays in the tab order when there is nothing to undo, so that the focus is not lost. */
export function UndoButton({ undo }: { undo: (() => void) | undefined }): VNode {
  return (
    <button type="button" class="undo" aria-disabled={!undo} onClick={undo}>
      Undo
    </button>
  );
}

interface PagedProps<T> {
  items: readonly T[];
  size: number;
  children: (shown: readonly T[]) => ComponentChildren;
}

/** A long list, a page at a time. The buttons come first, so that they stay where they are. */
export function Paged<T>({ items, size, children }: PagedProps<T>): VNode {
  const [wanted, setPage] = useState(0);
  const last = Math.max(0, Math.ceil(items.length / size) - 1);
  const page = Math.min(wanted, last);
  const turn = (words: string, to: number): VNode => (
    <button
      type="button"
      aria-disabled={to < 0 || to > last}
      onClick={() => {
        setPage(Math.max(0, Math.min(to, last)));
      }}
    >
      {words}
    </button>
  );
  return (
    <>
      {last > 0 && (
        <div class="pager">
          {turn("Previous", page - 1)}
          <span role="status">
            {page * size + 1} to {Math.min(items.length, (page + 1) * size)} of {items.length}
          </span>
          {turn("Next", page + 1)}
        </div>
      )}
      {children(items.slice(page * size, (page + 1) * size))}
    </>
  );
}
