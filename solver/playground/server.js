// Serves a folder to this machine alone: node server.js FOLDER PORT
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".html": "text/html",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

/**
 * @param {string} folder
 * @param {number} port 0 for any that is free
 * @param {(path: string, bytes: Buffer) => Buffer | Promise<Buffer>} [filter] gives what to send of a file
 * @returns {Promise<{ server: import("node:http").Server, url: string }>}
 */
export function serve(folder, port, filter = (_, bytes) => bytes) {
  const server = createServer(async (request, response) => {
    try {
      // A parsed path has no ".." left in it.
      const path = new URL(request.url ?? "", "http://localhost").pathname;
      const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
      const bytes = await filter(path, await readFile(file));
      response.writeHead(200, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      });
      response.end(bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ server, url: `http://127.0.0.1:${address.port}/` });
    });
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port] = process.argv.slice(2);
  try {
    const { url } = await serve(folder, Number(port));
    console.log(`The playground is at ${url} until you press Ctrl+C.`);
  } catch (error) {
    console.error(`fewest: cannot serve on port ${port}; give another: ${error}`);
    process.exitCode = 1;
  }
}
