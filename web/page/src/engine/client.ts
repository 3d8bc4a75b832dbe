/** The page's hold on an engine in a worker. Jobs run in the order of asking. */
import { OutsError, type AnswerTo, type LogRead, type Progress, type Request } from "#outs";
import { newFlag, raiseFlag } from "./cancel-flag.js";
import type { Job, Order, Report } from "./protocol.js";

export interface Watch {
  /** Asks the work to stop. A card search then answers with its bounds; other work is refused. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface EngineSource {
  module: () => Promise<WebAssembly.Module>;
  /** The text of the catalogue that each job should find loaded. */
  catalog?: () => Promise<string | undefined>;
}

/** The engine's files did not arrive. Asking again tries again. */
export class NoEngine extends Error {
  constructor() {
    super(
      "Part of the page could not be loaded. Check your connection. " +
        "It needs Chrome 97, Firefox 114, Safari 16.4 or later.",
    );
  }
}

/** How long cancelled work may take to stop before its worker is replaced. */
const GRACE_MS = 2000;

export class EngineClient {
  readonly #source: EngineSource;
  #worker: Worker | undefined;
  #catalog: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(source: EngineSource) {
    this.#source = source;
  }

  ask<R extends Request>(request: R, watch: Watch = {}): Promise<AnswerTo<R>> {
    return this.#inTurn({ request }, watch) as Promise<AnswerTo<R>>;
  }

  readLog(log: Blob, watch: Watch = {}): Promise<LogRead> {
    return this.#inTurn({ log }, watch) as Promise<LogRead>;
  }

  /** Rejects if the engine refuses the file. Later jobs have the source's catalogue either way. */
  async checkCatalog(catalog: string): Promise<void> {
    await this.#inTurn({ catalog }, {});
  }

  #inTurn(order: Order, watch: Watch): Promise<unknown> {
    const result = this.#queue.then(() => this.#run(order, watch));
    this.#queue = result.catch(() => undefined);
    return result;
  }

  async #run(order: Order, watch: Watch): Promise<unknown> {
    const catalog = await this.#source.catalog?.();
    if (catalog !== this.#catalog) {
      this.#discardWorker();
    }
    const worker = this.#worker ?? (await this.#start(catalog));
    if (watch.signal?.aborted) {
      throw cancelled();
    }
    const answer = await this.#send(worker, order, watch);
    if ("catalog" in order) {
      this.#catalog = order.catalog;
    }
    return answer;
  }

  async #start(catalog: string | undefined): Promise<Worker> {
    const module = await this.#source.module();
    const worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
    this.#worker = worker;
    worker.postMessage(module);
    if (catalog !== undefined) {
      // A stored file that this release refuses must not shut out the built-in cards.
      await this.#send(worker, { catalog }, {}).catch((error: unknown) => {
        if (error instanceof NoEngine) {
          throw error;
        }
      });
    }
    this.#catalog = catalog;
    return worker;
  }

  #discardWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #send(worker: Worker, order: Order, { signal, onProgress }: Watch): Promise<unknown> {
    const job: Job = { ...order, flag: newFlag() };
    const listening = new AbortController();
    let grace: number | undefined;
    return new Promise((resolve, reject) => {
      const abandon = (error: Error): void => {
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
        abandon(new NoEngine());
      };
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("progress" in data) {
          onProgress?.(data.progress);
        } else if ("error" in data) {
          const { kind, message, output, path } = data.error;
          reject(new OutsError(kind, message, output, path));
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
