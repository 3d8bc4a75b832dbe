/** Where things are, and what the package and the page both ship. */
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = resolve(WEB, "..");
export const BUILD = join(ROOT, "build");

/**
 * Makes `folder` afresh, with the engine and the licences that go wherever the engine goes.
 * @param {string} folder
 * @param {string} sources the folder of the libraries' sources
 */
export async function startWithEngine(folder, sources) {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await copyFile(join(BUILD, "wasm/outs.wasm"), join(folder, "outs.wasm"));
  await writeFile(join(folder, "NOTICES.txt"), await notices(sources));
}

/** @param {string} sources */
async function notices(sources) {
  const licences = Object.entries({
    outs: join(ROOT, "LICENSE"),
    "mini-gmp: GNU LGPL 3": join(sources, "gmp/COPYING.LESSERv3"),
    "mini-gmp: GNU GPL 3, to which LGPL 3 adds permissions": join(sources, "gmp/COPYINGv3"),
    "libcsv: GNU LGPL 2.1": join(sources, "libcsv/COPYING.LESSER"),
    Jansson: join(sources, "jansson/LICENSE"),
    "wasi-libc": "/usr/share/doc/wasi-libc/copyright",
  });
  let text = await readFile(join(WEB, "engine/NOTICES.txt"), "utf8");
  for (const [title, file] of licences) {
    text += `\n\n======== ${title} ========\n\n${await readFile(file, "utf8")}`;
  }
  return text;
}

/** Every file of the built page, each gzipped as a host would send it. */
export async function gzippedPageBytes() {
  const folder = join(BUILD, "web");
  const files = await Promise.all(
    (await readdir(folder)).map((name) => readFile(join(folder, name))),
  );
  return files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
}
