/** The keys and indexes that lead from a request to its fault, such as ["you", "board", 2]. */
export type Path = (string | number)[];

/** An answer that holds an error, as the engine writes it. */
export interface Refusal {
  error: { kind: "invalid" | "limit"; message: string; path?: Path };
  output?: string;
}

/** A request that the engine refuses. The message names the key at fault and what would be right. */
export class OutsError extends Error {
  override readonly name = "OutsError";

  /** `invalid`: the request is wrong. `limit`: it is too large, or it was cancelled. */
  readonly kind: "invalid" | "limit";

  /** From `judge`: the answers to the cases before the one at fault. */
  readonly output: string | undefined;

  /** Where the fault lies, if it lies in one place. */
  readonly path: Path | undefined;

  constructor(kind: "invalid" | "limit", message: string, output?: string, path?: Path) {
    super(message);
    this.kind = kind;
    this.output = output;
    this.path = path;
  }
}
