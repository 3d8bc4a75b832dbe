import { OutsError, type Refusal } from "./error.js";
import { Instance } from "./instance.js";
import type { LogRead } from "./types/logs.js";
import type { AnswerTo, Checked, Request } from "./types/questions.js";

export interface EngineOptions {
  /** outs.wasm, compiled, for when it does not lie beside this module. */
  wasm?: WebAssembly.Module;
}

export interface Progress {
  /** Since the work began. */
  seconds: number;
  /** The share of the work that is done, or -1 in a card search. */
  done: number;
  /** A card search's states so far, and the bounds on its odds, rounded. */
  states: number;
  lower: number;
  upper: number;
}

/** Long work calls both several times a second. Neither may use the engine that calls it. */
export interface AskOptions {
  onProgress?: (progress: Progress) => void;
  /** True stops the work: a card search answers with bounds, and the rest refuse with `limit`. */
  shouldCancel?: () => boolean;
}

const OUTS_OK = 0;
const OUTS_INVALID = 2;

/** Its calls run on the calling thread until they end, so a page should keep it in a worker. */
export class Engine {
  readonly #wasm: WebAssembly.Module;
  #instance: Instance | undefined;
  #catalog: string | undefined;
  #running: { options: AskOptions; thrown?: { error: unknown } } | undefined;

  constructor(wasm: WebAssembly.Module) {
    this.#wasm = wasm;
  }

  /** "MAJOR.MINOR.PATCH". */
  get version(): string {
    return this.#ready().version();
  }

  /** Answers a request, or throws an `OutsError`. */
  ask<R extends Request>(request: Checked<R>, options: AskOptions = {}): AnswerTo<R> {
    const json = JSON.stringify(request, (_key, value: unknown) =>
      typeof value === "bigint" ? String(value) : value,
    );
    const answer = JSON.parse(this.askText(json, options)) as AnswerTo<R> & Partial<Refusal>;
    if (answer.error) {
      const { kind, message, path } = answer.error;
      throw new OutsError(kind, message, answer.output, path);
    }
    return answer;
  }

  /** JSON text in, one line of JSON out, as `outs ask` gives it: a refusal is an `error` object. */
  askText(request: string, options: AskOptions = {}): string {
    return this.#run(options, (instance) => instance.ask(request)).text;
  }

  /** Takes the text of a HearthstoneJSON card file, in place of any earlier one. */
  loadCatalog(json: string): void {
    const { status, text } = this.#run({}, (instance) => instance.loadCatalog(json));
    if (status !== OUTS_OK) {
      throw new OutsError(status === OUTS_INVALID ? "invalid" : "limit", text);
    }
    this.#catalog = json;
  }

  /**
   * `cards.log` for the bytes of a file, which may be gzipped or too large for a request. If reading
   * had to stop, `error` says why, and the games before that stand.
   */
  readLog(file: Uint8Array): LogRead {
    const pieces = this.#run({}, (instance) => instance.readLog(file)).map(
      (json) => JSON.parse(json) as LogRead,
    );
    const error = pieces.find((piece) => piece.error)?.error;
    return {
      games: pieces.flatMap(({ games }) => games),
      warnings: pieces.flatMap(({ warnings }) => warnings),
      ...(error && { error }),
    };
  }

  #ready(): Instance {
    if (!this.#instance) {
      this.#instance = new Instance(this.#wasm, {
        progress: (seconds, done, states, lower, upper) => {
          this.#callBack((options) =>
            options.onProgress?.({ seconds, done, states, lower, upper }),
          );
        },
        cancelled: () =>
          this.#callBack((options) => options.shouldCancel?.()) === true ||
          this.#running?.thrown !== undefined,
      });
      if (this.#catalog !== undefined) {
        this.#instance.loadCatalog(this.#catalog);
      }
    }
    return this.#instance;
  }

  /** An exception must not unwind through C, so it cancels the work and is thrown afterwards. */
  #callBack<T>(callback: (options: AskOptions) => T): T | undefined {
    const running = this.#running;
    if (running && !running.thrown) {
      try {
        return callback(running.options);
      } catch (error) {
        running.thrown = { error };
      }
    }
    return undefined;
  }

  #run<T>(options: AskOptions, call: (instance: Instance) => T): T {
    if (this.#running) {
      throw new Error("an engine can't be used from its own callback");
    }
    this.#running = { options };
    try {
      const reply = this.#trapped(call);
      if (this.#running.thrown) {
        throw this.#running.thrown.error;
      }
      return reply;
    } finally {
      this.#running = undefined;
    }
  }

  /** A trap leaves C's memory in any state, so the next call gets a new instance. */
  #trapped<T>(call: (instance: Instance) => T): T {
    try {
      return call(this.#ready());
    } catch (error) {
      this.#instance = undefined;
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) {
        throw new OutsError("limit", `the engine ran out of memory or stack (${error.message})`);
      }
      throw error;
    }
  }
}
