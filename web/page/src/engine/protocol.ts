/**
 * What the page and an engine's worker say to each other. The page first sends the compiled module,
 * and then one job at a time.
 */
import type { OutsError, Progress, Request } from "#outs";

export type Order = { request: Request } | { catalog: string } | { log: Blob };

export type Job = Order & {
  /** The address of the job's cancel flag. */
  flag: string;
};

export type Report =
  | { progress: Progress }
  | { answer: unknown }
  | { error: Pick<OutsError, "kind" | "message" | "output" | "path"> };
