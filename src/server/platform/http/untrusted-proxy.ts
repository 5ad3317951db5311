import { BlockList, isIPv6 } from "node:net";
import type { MiddlewareHandler } from "hono";
import type { Services } from "../services";
import type { HttpContext, HttpEnv } from "./context";
import { networkAddress } from "./network-address";

/** The ranges from which no visitor on the internet arrives. */
const internal = new BlockList();
internal.addSubnet("10.0.0.0", 8);
internal.addSubnet("100.64.0.0", 10);
internal.addSubnet("127.0.0.0", 8);
internal.addSubnet("172.16.0.0", 12);
internal.addSubnet("192.168.0.0", 16);
internal.addSubnet("::1", 128, "ipv6");
internal.addSubnet("fc00::", 7, "ipv6");

function isInternal(address: string): boolean {
  return internal.check(address, isIPv6(address) ? "ipv6" : "ipv4");
}

/** Whom a proxy that is not trusted says that it speaks for, if the request shows such a proxy. */
export function hiddenSender(c: HttpContext, trustedProxies: number): string | undefined {
  const { headers } = c.env.incoming;
  const forwarded = headers["x-forwarded-for"]?.toString().split(",");
  const named = forwarded?.at(-1 - trustedProxies);
  if (trustedProxies === 0) return named ?? (headers["x-real-ip"] ?? headers.forwarded)?.toString();
  // Behind a trusted proxy, a further entry is the visitor's own unless it came from the inside.
  return named && isInternal(networkAddress(c, trustedProxies)) ? named : undefined;
}

// A proxy on a public address, such as a CDN, shows by naming many senders in a short run of
// requests. The odd visitor behind a company's proxy sends such a header too, and is no reason.
const sendersOfAProxy = 10;
const requestsCompared = 500;

/** Raises the problem once: only a restart with another `TRUST_PROXY` ends it. */
export function noticeUntrustedProxy({
  environment: { trustedProxies },
  problems,
}: Pick<Services, "environment" | "problems">): MiddlewareHandler<HttpEnv> {
  const senders = new Set<string>();
  let requests = 0;
  let isRaised = false;

  return (c, next) => {
    if (isRaised) return next();
    if (++requests % requestsCompared === 0) senders.clear();
    const sender = hiddenSender(c, trustedProxies);
    if (!sender) return next();
    senders.add(sender);
    isRaised = senders.size >= sendersOfAProxy || isInternal(networkAddress(c, trustedProxies));
    if (isRaised) problems.raise("untrustedProxy");
    return next();
  };
}
