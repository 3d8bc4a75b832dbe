/** The page's hold on an engine in a worker. Jobs run in the order of asking. */
import { OutsError, type AnswerTo, type Progress, type Request } from "#outs";
import { newFlag, raiseFlag } from "./cancel-flag.js";
import type { Job, Order, Report } from "./protocol.js";

export interface Watch {
  /** Asks the work to stop. A card search then answers with its bounds; other work is refused. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** How long cancelled work may take to stop before its worker is replaced. */
const GRACE_MS = 2000;

export class EngineClient {
  #worker: Worker | undefined;
  #catalog: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  ask<R extends Request>(request: R, watch: Watch = {}): Promise<AnswerTo<R>> {
    return this.#inTurn(() => this.#run({ request }, watch)) as Promise<AnswerTo<R>>;
  }

  /** A refused file leaves the earlier one in place. */
  async loadCatalog(catalog: string): Promise<void> {
    await this.#inTurn(async () => {
      await this.#run({ catalog }, {});
      this.#catalog = catalog;
    });
  }

  /** Takes a catalogue that is known to be good, or none, for the jobs that follow. */
  setCatalog(catalog: string | undefined): void {
    void this.#inTurn(() => {
      this.#catalog = catalog;
      this.#discardWorker();
    });
  }

  #inTurn(step: () => unknown): Promise<unknown> {
    const result = this.#queue.then(step);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #discardWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #run(order: Order, watch: Watch): Promise<unknown> {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
      if (this.#catalog !== undefined) {
        await this.#send(this.#worker, { catalog: this.#catalog }, {});
      }
    }
    if (watch.signal?.aborted) {
      throw cancelled();
    }
    return this.#send(this.#worker, order, watch);
  }

  #send(worker: Worker, order: Order, { signal, onProgress }: Watch): Promise<unknown> {
    const job: Job = { ...order, flag: newFlag() };
    const listening = new AbortController();
    let grace: number | undefined;
    return new Promise((resolve, reject) => {
      const abandon = (error: OutsError): void => {
        this.#discardWorker();
        reject(error);
      };
      const stop = (): void => {
        raiseFlag(job.flag);
        grace = window.setTimeout(() => {
          abandon(cancelled());
        }, GRACE_MS);
      };
      signal?.addEventListener("abort", stop, { signal: listening.signal });
      worker.onerror = () => {
        abandon(new OutsError("limit", "the engine could not be loaded; reload the page"));
      };
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("progress" in data) {
          onProgress?.(data.progress);
        } else if ("error" in data) {
          reject(new OutsError(data.error.kind, data.error.message, data.error.output));
        } else {
          resolve(data.answer);
        }
      };
      worker.postMessage(job);
    }).finally(() => {
      clearTimeout(grace);
      listening.abort();
      raiseFlag(job.flag);
    });
  }
}

function cancelled(): OutsError {
  return new OutsError("limit", "cancelled");
}
