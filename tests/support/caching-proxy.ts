import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { send } from "./http-client";

/** A shared cache on loopback. It keeps one copy an address, and all that HTTP allows it to keep. */
export async function startCachingProxy(origin: string) {
  const copies = new Map<string, Awaited<ReturnType<typeof send>>>();
  let reused = 0;

  const server = createServer(async ({ url = "/", headers }, response) => {
    const copy = copies.get(url);
    const isFresh = copy && !copy.headers["cache-control"]?.includes("no-cache");
    const asked = { ...headers, ...(copy && { "if-none-match": copy.headers.etag }) };
    const fetched = isFresh ? copy : await send(origin + url, { headers: asked as never });
    const reply = copy && fetched.status === 304 ? copy : fetched;
    if (reply === copy) reused++;
    if (!/private|no-store/.test(reply.headers["cache-control"] ?? "")) copies.set(url, reply);
    response.writeHead(reply.status ?? 502, reply.headers).end(reply.bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** How many replies came from a copy. */
    reused: () => reused,
    close: () => server.close().closeAllConnections(),
  };
}
