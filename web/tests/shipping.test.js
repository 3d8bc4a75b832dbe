/** The package from a git URL, and the source that goes with each copy of the engine. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { BUILD, ROOT } from "../tools/files.js";

const folder = mkdtempSync(join(tmpdir(), "outs-shipping-"));
after(() => rmSync(folder, { recursive: true }));

// The clone takes the engine that was just built from this same source, to save compiling it again.
const sources = resolve(ROOT, process.env.WASM_SOURCES ?? "build/wasm-sources");
const env = { ...process.env, WASM_SOURCES: sources, WASM_BUILT: join(BUILD, "wasm") };
const run = (program, ...words) =>
  execFileSync(program, words, { cwd: folder, env, encoding: "utf8" });

function assertCarriesSource(shipped) {
  assert.match(readFileSync(join(shipped, "NOTICES.txt"), "utf8"), /source\.tar\.gz/);
  const packed = (name) =>
    run("tar", "-xOf", join(shipped, "source.tar.gz"), `outs-source/${name}`);
  for (const name of ["gmp/mini-gmp/mini-gmp.c", "gmp/mini-gmp/mini-mpq.c", "libcsv/libcsv.c"]) {
    assert.equal(packed(`libraries/${name}`), readFileSync(join(sources, name), "utf8"));
  }
  assert.match(packed("src/request/ask.c"), /outs_ask/);
  assert.match(packed("web/engine/CMakeLists.txt"), /add_executable/);
}

test("npm installs it from a git URL", () => {
  run(join(ROOT, "tests/frame/snapshot.sh"), join(folder, "outs.git"));
  writeFileSync(join(folder, "package.json"), "{}");
  run("npm", "install", "--prefer-offline", "--no-audit", `git+file://${folder}/outs.git`);
  const program = `import { ask } from "outs";
    console.log((await ask({ ask: "darts.count", score: 501, darts: 9, order: "all" })).count);`;
  assert.equal(run(process.execPath, "--input-type=module", "--eval", program), "3944\n");

  const installed = join(folder, "node_modules/outs");
  const { types } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  assert.ok(existsSync(join(installed, types)));
  assertCarriesSource(join(installed, "build/npm/outs"));
});

test("the page and the package carry the LGPL libraries' source, and the engine's", () => {
  assertCarriesSource(join(BUILD, "web"));
  assertCarriesSource(join(BUILD, "npm/outs"));
});
