/** build-page.js SOURCES: writes the page's static files to build/web. */
import { createHash } from "node:crypto";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { BUILD, offlineFiles, startWithEngine, WEB } from "./files.js";

const folder = join(BUILD, "web");

/** @type {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: join(WEB, "page"),
  outdir: folder,
  bundle: true,
  minify: true,
  // docs/reference/web.md says what sets each of these.
  target: ["chrome97", "firefox114", "safari16.4"],
};

await startWithEngine(folder, process.argv[2] ?? "", ["outs-darts.wasm", "outs-cards.wasm"], {
  "Preact, in page.js": join(WEB, "node_modules/preact/LICENSE"),
  "Valibot, in page.js": join(WEB, "node_modules/valibot/LICENSE.md"),
});
await cp(join(WEB, "page/static"), folder, { recursive: true });
await build({
  ...options,
  format: "esm",
  entryPoints: [
    { in: "src/main.tsx", out: "page" },
    { in: "styles/page.css", out: "page" },
    { in: "workers/engine-worker.ts", out: "engine-worker" },
  ],
});

// The digest changes the service worker whenever a file changes, which makes browsers update.
const files = await offlineFiles();
const digest = createHash("sha256");
for (const file of files) {
  digest.update(await readFile(join(folder, file)));
}
await build({
  ...options,
  entryPoints: ["workers/service-worker.ts"],
  define: {
    PAGE_FILES: JSON.stringify(files.map((file) => (file === "index.html" ? "./" : file))),
    PAGE_DIGEST: JSON.stringify(digest.digest("hex").slice(0, 16)),
  },
});
