/** A plain static host on this machine's loopback address: files, and no special headers. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const MEDIA_TYPES = new Map([
  [".css", "text/css"],
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".json", "application/json"],
  [".png", "image/png"],
  [".svg", "image/svg+xml"],
  [".txt", "text/plain; charset=utf-8"],
  [".wasm", "application/wasm"],
]);

/**
 * @param {string} folder
 * @param {number} port 0 for any free one
 * @returns {Promise<{ address: string, stop: () => void }>}
 */
export async function serve(folder, port) {
  const server = createServer((request, response) => {
    const path = (request.url ?? "/").replace(/\?.*/, "").replace(/\/$/, "/index.html");
    // The first join resolves any ".." against the root, so that no path leaves the folder.
    readFile(join(folder, join("/", path))).then(
      (bytes) => {
        const type = MEDIA_TYPES.get(extname(path)) ?? "application/octet-stream";
        response.writeHead(200, { "Content-Type": type }).end(bytes);
      },
      () => response.writeHead(404).end("Not found\n"),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    address: `http://localhost:${bound.port}/`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
