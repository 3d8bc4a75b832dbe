import { readFile } from "node:fs/promises";

export async function compileEngine(file: URL): Promise<WebAssembly.Module> {
  return WebAssembly.compile(new Uint8Array(await readFile(file)));
}
