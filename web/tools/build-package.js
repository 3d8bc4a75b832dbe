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

// The root's manifest serves an installation from git, where these files are built in place.
const text = await readFile(join(ROOT, "package.json"), "utf8");
/** @type {unknown} */
const inPlace = JSON.parse(text.replaceAll("./build/npm/outs/", "./"));
const manifest = Object.assign({}, inPlace, { files: undefined, scripts: undefined });
await writeFile(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
