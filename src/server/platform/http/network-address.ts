import { isIP, isIPv6 } from "node:net";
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

function groupsOf(ipv6: string): string[] {
  // The URL parser turns every spelling into one, but it takes no zone such as `%eth0`.
  const { hostname } = new URL(`http://[${ipv6.replace(/%.*/, "")}]`);
  const [head = [], tail = []] = hostname.split("::").map((half) => half.match(/\w+/g) ?? []);
  return [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
}

/** An IPv4 address in IPv6 form, as a dual-stack socket or a NAT64 gateway writes it. */
const ipv4Prefixes = ["0:0:0:0:0:ffff", "64:ff9b:0:0:0:0"];

/** The IPv4 address, or the IPv6 /64: one subscriber may use any address in theirs. */
export function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  const groups = groupsOf(address);
  if (!ipv4Prefixes.includes(groups.slice(0, 6).join(":"))) {
    return `${groups.slice(0, 4).join(":")}::/64`;
  }
  const words = groups.slice(6).map((group) => Number.parseInt(group, 16));
  return words.flatMap((word) => [word >> 8, word & 255]).join(".");
}

/** Whom every limit and lockout counts a request against. */
export function senderNetwork(c: HttpContext, trustedProxies: number): string {
  return networkOf(networkAddress(c, trustedProxies));
}
