/** WebAssembly in Node beside the native command: the same request, a new engine, one thread each. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { BUILD } from "../tools/files.js";
import { heading, row } from "./table.js";
import { WORK } from "./work.js";

const RUNS = 3;

/** @type {unknown} */
const built = await import(pathToFileURL(join(BUILD, "npm/outs/node.js")).href);
const { createEngine } = /** @type {typeof import("#outs")} */ (built);
const wasm = await WebAssembly.compile(new Uint8Array(readFileSync(join(BUILD, "wasm/outs.wasm"))));

/** The engine uses as many threads as it has cores, so it gets one. */
const ONE_CORE = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1];

/** @param {string} answer */
function check(answer) {
  if (answer.includes('"error":')) {
    throw new Error(`a timed request was refused: ${answer.slice(0, 300)}`);
  }
}

/** A first, trivial request keeps the start of the process out of the time. @param {string} request */
async function timeNative(request) {
  const child = spawn("taskset", ["-c", ONE_CORE ?? "0", join(BUILD, "outs"), "ask"]);
  const lines = createInterface({ input: child.stdout });
  /** @param {string} line */
  const ask = async (line) => {
    child.stdin.write(`${line}\n`);
    check(String(await once(lines, "line")));
  };
  try {
    await ask('{"ask":"darts.count","score":2}');
    const start = performance.now();
    await ask(request);
    return performance.now() - start;
  } finally {
    child.stdin.end();
  }
}

/** @param {string} request */
async function timeWasm(request) {
  const engine = await createEngine({ wasm });
  engine.ask({ ask: "darts.count", score: 2 });
  const start = performance.now();
  check(engine.askText(request));
  return performance.now() - start;
}

heading(`WebAssembly in Node ${process.versions.node}, best of ${RUNS}`, [
  "wasm",
  "native",
  "slower by",
]);
for (const [work, request] of Object.entries(WORK)) {
  const text = JSON.stringify(request);
  let [inWasm, inNative] = [Infinity, Infinity];
  for (let run = 0; run < RUNS; run++) {
    inNative = Math.min(inNative, await timeNative(text));
    inWasm = Math.min(inWasm, await timeWasm(text));
  }
  row(work, [inWasm, inNative, `${(inWasm / inNative).toFixed(1)}x`]);
}
