/** Runs the engine off the page's thread. */
import { createEngine, OutsError, type AskOptions } from "#outs";
import { isRaised } from "../src/engine/cancel-flag.js";
import type { Job, Report } from "../src/engine/protocol.js";

const POLL_MS = 100;
const loading = createEngine();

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

async function work(job: Job): Promise<void> {
  try {
    const engine = await loading;
    if ("catalog" in job) {
      engine.loadCatalog(job.catalog);
      report({ answer: null });
    } else {
      report({ answer: engine.ask(job.request, watch(job.flag)) });
    }
  } catch (error) {
    report({
      error:
        error instanceof OutsError
          ? { kind: error.kind, message: error.message, output: error.output }
          : { kind: "limit", message: `the engine could not run (${String(error)})` },
    });
  }
}

addEventListener("message", (event: MessageEvent<Job>) => void work(event.data));
