/** serve.js PORT: shows build/web on localhost. */
import { join } from "node:path";
import { BUILD } from "./files.js";
import { serve } from "./server.js";

try {
  const { address } = await serve(join(BUILD, "web"), Number(process.argv[2]));
  console.log(`The page is at ${address} (Ctrl-C stops it).`);
} catch (error) {
  console.error(`${String(error)}\nTo use another port: make serve PORT=8001`);
  process.exitCode = 1;
}
