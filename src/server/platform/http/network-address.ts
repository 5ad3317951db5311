import { isIP } from "node:net";
import type { HttpContext } from "./context";

/** The sender's address. Each trusted proxy adds one entry to `X-Forwarded-For`; the rest is hearsay. */
export function networkAddress(c: HttpContext, trustedProxies: number): string {
  const peer = c.env.incoming.socket.remoteAddress ?? "";
  if (trustedProxies === 0) return peer;
  const [entry = ""] = String(c.env.incoming.headers["x-forwarded-for"] ?? "")
    .split(",")
    .slice(-trustedProxies);
  // Some proxies add the port, which differs per connection.
  const address = entry.trim().replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  return isIP(address) ? address : peer;
}
