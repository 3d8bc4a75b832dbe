/** build-package.js SOURCES: lays the npm package out in build/npm/outs, less its declarations. */
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { BUILD, ROOT, startWithEngine, WEB } from "./files.js";

const folder = join(BUILD, "npm/outs");

await startWithEngine(folder, process.argv[2] ?? "");
await copyFile(join(WEB, "package/README.md"), join(folder, "README.md"));
await copyFile(join(ROOT, "LICENSE"), join(folder, "LICENSE"));

for (const platform of /** @type {const} */ (["node", "browser"])) {
  await build({
    entryPoints: [join(WEB, "package/src/index.ts")],
    absWorkingDir: join(WEB, "package"),
    outfile: join(folder, `${platform}.js`),
    platform,
    bundle: true,
    format: "esm",
    target: "es2022",
  });
}

const settings = await readFile(join(ROOT, "cmake/engine.cmake"), "utf8");
const manifest = {
  name: "outs",
  version: /set\(OUTS_VERSION (\S+)\)/.exec(settings)?.[1],
  description: "Exact card odds, and darts counts and advice, from a WebAssembly engine",
  keywords: ["darts", "checkout", "cards", "odds", "probability", "webassembly"],
  license: "MIT AND LGPL-3.0-or-later AND LGPL-2.1-or-later",
  type: "module",
  sideEffects: false,
  engines: { node: ">=18" },
  types: "./types/index.d.ts",
  exports: {
    ".": { types: "./types/index.d.ts", node: "./node.js", default: "./browser.js" },
    "./outs.wasm": "./outs.wasm",
  },
};
await writeFile(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
