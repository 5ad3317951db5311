import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";

/** The plainest of file servers: it redirects a folder to its trailing slash and refuses a post. */
export async function startFileHost(folder: string) {
  /** Every request that found no file. */
  const refused: string[] = [];
  const server = createServer(({ method, url = "/" }, response) => {
    const { pathname, search } = new URL(url, "http://host");
    const file = join(folder, pathname, pathname.endsWith("/") ? "index.html" : "");
    const found = statSync(file, { throwIfNoEntry: false });
    if (method !== "GET" || !found) {
      refused.push(`${method} ${url}`);
      return response.writeHead(method === "GET" ? 404 : 501).end("No.");
    }
    if (found.isDirectory())
      return response.writeHead(301, { Location: `${pathname}/${search}` }).end();
    return response.writeHead(200, { "Content-Type": getMimeType(file) }).end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    refused,
    close: () => server.close().closeAllConnections(),
  };
}
