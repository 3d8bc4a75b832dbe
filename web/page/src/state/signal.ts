import { useLayoutEffect, useReducer } from "preact/hooks";

/** Tells the views that something outside them has changed. */
export class Signal {
  readonly #listeners = new Set<() => void>();

  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  send(): void {
    for (const listener of this.#listeners) {
      listener();
    }
  }
}

/** Draws the calling component again at each signal. */
export function useSignal(signal: Signal): void {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(
    () =>
      signal.listen(() => {
        redraw(undefined);
      }),
    [signal],
  );
}
