/** What the page and the engine's worker say to each other. The worker has one job at a time. */
import type { OutsError, Progress, Request } from "#outs";

export type Order = { request: Request } | { catalog: string };

export type Job = Order & {
  /** The address of the job's cancel flag. */
  flag: string;
};

export type Report =
  | { progress: Progress }
  | { answer: unknown }
  | { error: Pick<OutsError, "kind" | "message"> & { output?: string } };
