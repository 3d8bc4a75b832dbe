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
 * @param {string[]} modules the engine's
 * @param {Record<string, string>} more the files of further licences, by title
 */
export async function startWithEngine(folder, sources, modules = ["outs.wasm"], more = {}) {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  for (const module of modules) {
    await copyFile(join(BUILD, "wasm", module), join(folder, module));
  }
  await writeFile(join(folder, "NOTICES.txt"), await notices(sources, more));
}

/** @param {string} sources @param {Record<string, string>} more */
async function notices(sources, more) {
  const licences = Object.entries({
    outs: join(ROOT, "LICENSE"),
    "mini-gmp: GNU LGPL 3": join(sources, "gmp/COPYING.LESSERv3"),
    "mini-gmp: GNU GPL 3, to which LGPL 3 adds permissions": join(sources, "gmp/COPYINGv3"),
    "libcsv: GNU LGPL 2.1": join(sources, "libcsv/COPYING.LESSER"),
    Jansson: join(sources, "jansson/LICENSE"),
    Expat: join(sources, "expat/COPYING"),
    zlib: join(sources, "zlib/LICENSE"),
    utf8proc: join(sources, "utf8proc/LICENSE.md"),
    "wasi-libc": "/usr/share/doc/wasi-libc/copyright",
    ...more,
  });
  let text = await readFile(join(WEB, "engine/NOTICES.txt"), "utf8");
  for (const [title, file] of licences) {
    text += `\n\n======== ${title} ========\n\n${await readFile(file, "utf8")}`;
  }
  return text;
}

/** The built page's files, less the two that are fetched only by following a link. */
export async function offlineFiles() {
  const names = await readdir(join(BUILD, "web"));
  return names.filter((name) => !["NOTICES.txt", "source.tar.gz"].includes(name)).sort();
}

/** The most that the darts view's first screen, and all the page, may weigh. */
export const MOST_BYTES = { first: 450_000, all: 1_200_000 };

/**
 * Files of the built page, each gzipped as a host would send it.
 * @param {string[]} [names] by default, every file that a visitor keeps for use offline
 */
export async function gzippedPageBytes(names) {
  const folder = join(BUILD, "web");
  const chosen = names ?? (await offlineFiles());
  const files = await Promise.all(chosen.map((name) => readFile(join(folder, name))));
  return files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
}
