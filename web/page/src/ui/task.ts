/** One kind of work, of which only the latest matters, with its progress bar and Cancel button. */
import type { Progress } from "#outs";
import type { Watch } from "../engine/client.js";
import { button, h, setAttributes } from "./dom.js";
import { percent } from "./format.js";

/** Work that ends sooner than this shows no bar, so that quick answers don't flicker. */
const QUIET_MS = 300;

export interface TaskWatch extends Watch {
  /** Throws if later work has taken over. Call it before showing a part of the result. */
  dropIfStale: () => void;
  /** Names a further stage of the work, whose progress is unknown. */
  announce: (stage: string) => void;
}

export interface Steps<T> {
  work: (watch: TaskWatch) => Promise<T>;
  done: (result: T) => void;
  failed: (error: unknown) => void;
}

export class Task {
  readonly element: HTMLElement;
  readonly #label: string;
  readonly #words = h("span");
  readonly #bar: HTMLProgressElement;
  #current: AbortController | undefined;

  constructor(label: string) {
    this.#label = label;
    this.#bar = h("progress", { "aria-label": label });
    const cancel = button({}, () => this.#current?.abort(), "Cancel");
    this.element = h("div", { class: "task", hidden: true }, this.#words, this.#bar, cancel);
  }

  get running(): boolean {
    return this.#current !== undefined;
  }

  /** Stops the work in hand, whose outcome is then dropped. */
  drop(): void {
    this.#current?.abort();
    this.#finish();
  }

  async run<T>({ work, done, failed }: Steps<T>): Promise<void> {
    this.#current?.abort();
    const mine = (this.#current = new AbortController());
    const isLatest = (): boolean => this.#current === mine;
    this.#showProgress();
    window.setTimeout(() => {
      this.element.hidden &&= !isLatest();
    }, QUIET_MS);
    const onProgress = (progress: Progress): void => {
      if (isLatest()) {
        this.#showProgress(progress);
      }
    };
    const dropIfStale = (): void => {
      if (!isLatest()) {
        throw new Cancelled();
      }
    };
    const announce = (stage: string): void => {
      this.#showProgress();
      this.#words.textContent = `${stage}…`;
    };
    const watch = { signal: mine.signal, onProgress, dropIfStale, announce };
    const [outcome] = await Promise.allSettled([work(watch)]);
    if (!isLatest()) {
      return;
    }
    this.#finish();
    if (outcome.status === "fulfilled") {
      done(outcome.value);
    } else {
      failed(mine.signal.aborted ? new Cancelled() : outcome.reason);
    }
  }

  #finish(): void {
    this.#current = undefined;
    this.element.hidden = true;
  }

  /** A search can't tell how much is left, so its bar shows how far its bounds have closed. */
  #showProgress(progress?: Progress): void {
    const search = progress && progress.done < 0 ? progress : undefined;
    const bounds = search ? `: ${percent(search.lower)} to ${percent(search.upper)}` : "…";
    this.#words.textContent = this.#label + bounds;
    setAttributes(this.#bar, { value: search ? 1 - search.upper + search.lower : progress?.done });
  }
}

export class Cancelled extends Error {
  constructor() {
    super("cancelled");
  }
}
