/** Compiles from bytes, because streaming fails on hosts that don't know WebAssembly's media type. */
export async function compileEngine(file: URL): Promise<WebAssembly.Module> {
  const response = await fetch(file);
  if (!response.ok) {
    throw new Error(`${file.href} could not be loaded (HTTP ${response.status})`);
  }
  return WebAssembly.compile(await response.arrayBuffer());
}
