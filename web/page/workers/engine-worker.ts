/** Runs the engine off the page's thread. */
import { createEngine, OutsError, type AskOptions, type Engine } from "#outs";
import { isRaised } from "../src/engine/cancel-flag.js";
import type { Job, Report } from "../src/engine/protocol.js";

const POLL_MS = 50;

function report(message: Report): void {
  postMessage(message);
}

/** Returns a function that is true at most once in each POLL_MS. */
function pacer(): () => boolean {
  let last = performance.now();
  return () => {
    const due = performance.now() - last >= POLL_MS;
    last = due ? performance.now() : last;
    return due;
  };
}

function watch(flag: string): AskOptions {
  const reportIsDue = pacer();
  const pollIsDue = pacer();
  let raised = false;
  return {
    onProgress(progress) {
      if (reportIsDue()) {
        report({ progress });
      }
    },
    shouldCancel: () => (raised ||= pollIsDue() && isRaised(flag)),
  };
}

async function answer(engine: Engine, job: Job): Promise<unknown> {
  if ("catalog" in job) {
    engine.loadCatalog(job.catalog);
    return null;
  }
  return "log" in job
    ? engine.readLog(new Uint8Array(await job.log.arrayBuffer()))
    : engine.ask(job.request, watch(job.flag));
}

async function work(loading: Promise<Engine>, job: Job): Promise<void> {
  try {
    report({ answer: await answer(await loading, job) });
  } catch (error) {
    const { kind, message, output, path } =
      error instanceof OutsError
        ? error
        : new OutsError("limit", `the engine could not run (${String(error)})`);
    report({ error: { kind, message, output, path } });
  }
}

onmessage = ({ data: wasm }: MessageEvent<WebAssembly.Module>) => {
  const loading = createEngine({ wasm });
  onmessage = ({ data: job }: MessageEvent<Job>) => void work(loading, job);
};
