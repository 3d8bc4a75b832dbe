/** One instance of outs.wasm: its C calls, with text moved in and out of its memory. */
import { folded, isSpace } from "./letters.js";
import { wasiImports } from "./wasi.js";

/** The callbacks of web/engine/bridge.h. They must not throw. */
export interface Host {
  progress: (seconds: number, done: number, states: number, lower: number, upper: number) => void;
  cancelled: () => boolean;
}

/** `outs_status`, and the text that came with it. */
export interface Reply {
  status: number;
  text: string;
}

type TextCall = (engine: number, text: number, length: number, reply: number) => number;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  malloc: (bytes: number) => number;
  free: (pointer: number) => void;
  bridge_engine_new: () => number;
  /** Absent from the page's module for darts. */
  bridge_unpack_cards?: () => void;
  outs_version: () => number;
  outs_free: (pointer: number) => void;
  outs_ask: TextCall;
  outs_engine_load_catalog: TextCall;
  log_feed_new: () => number;
  log_feed_add: (feed: number, bytes: number, length: number) => number;
  log_feed_free: (feed: number) => void;
}

const POINTER_BYTES = 4;
const LOG_PIECE_BYTES = 2 ** 18;
const OUTS_FAILED = 1;

export class Instance {
  readonly #c: Exports;
  readonly #engine: number;

  constructor(wasm: WebAssembly.Module, host: Host) {
    const imports = {
      host: { ...host, is_space: isSpace, folded },
      wasi_snapshot_preview1: wasiImports(() => this.#view()),
    };
    this.#c = new WebAssembly.Instance(wasm, imports).exports as unknown as Exports;
    this.#c._initialize();
    this.#c.bridge_unpack_cards?.();
    this.#engine = allocated(this.#c.bridge_engine_new());
  }

  version(): string {
    return this.#read(this.#c.outs_version());
  }

  ask(request: string): Reply {
    return this.#call(this.#c.outs_ask, request);
  }

  loadCatalog(json: string): Reply {
    return this.#call(this.#c.outs_engine_load_catalog, json);
  }

  /** What the feed said of each piece of the file, and then of its end. */
  readLog(file: Uint8Array): string[] {
    const feed = allocated(this.#c.log_feed_new());
    const block = allocated(this.#c.malloc(LOG_PIECE_BYTES));
    const said: string[] = [];
    for (let start = 0; start < file.length + LOG_PIECE_BYTES; start += LOG_PIECE_BYTES) {
      const piece = file.subarray(start, start + LOG_PIECE_BYTES);
      new Uint8Array(this.#c.memory.buffer).set(piece, block);
      const returned = allocated(this.#c.log_feed_add(feed, block, piece.length));
      said.push(this.#read(returned));
      this.#c.outs_free(returned);
    }
    this.#c.free(block);
    this.#c.log_feed_free(feed);
    return said;
  }

  #call(call: TextCall, text: string): Reply {
    const bytes = new TextEncoder().encode(text);
    const block = allocated(this.#c.malloc(POINTER_BYTES + bytes.length));
    new Uint8Array(this.#c.memory.buffer).set(bytes, block + POINTER_BYTES);
    const status = call(this.#engine, block + POINTER_BYTES, bytes.length, block);
    const returned = this.#view().getUint32(block, true);
    const failed = status === OUTS_FAILED;
    const reply = { status, text: returned !== 0 || failed ? this.#read(allocated(returned)) : "" };
    this.#c.outs_free(returned);
    this.#c.free(block);
    return reply;
  }

  /** A view lasts only until memory grows, so none is kept. */
  #view(): DataView {
    return new DataView(this.#c.memory.buffer);
  }

  #read(pointer: number): string {
    const bytes = new Uint8Array(this.#c.memory.buffer, pointer);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

/** Pointers past 2 GiB arrive as negative numbers. */
function allocated(pointer: number): number {
  if (pointer === 0) {
    throw new RangeError("out of memory");
  }
  return pointer >>> 0;
}
