import { expect, test, vi } from "vitest";
import { noticeUntrustedProxy } from "./untrusted-proxy";

const forwarded = (chain) => ({ "x-forwarded-for": chain });
const crowd = Array.from({ length: 10 }, (_, n) => forwarded(`203.0.113.${n}`));

test.each([
  ["a proxy on the same machine", 0, "::ffff:127.0.0.1", crowd, 1],
  ["a proxy that sends X-Real-IP", 0, "10.0.0.2", [{ "x-real-ip": "203.0.113.1" }], 1],
  ["a proxy on a private IPv6 address", 0, "fd00::2", [{ forwarded: "for=203.0.113.1" }], 1],
  ["a CDN", 0, "198.51.100.1", crowd, 1],
  ["a second proxy", 1, "127.0.0.1", [forwarded("203.0.113.1, 172.18.0.3")], 1],
  ["no proxy", 0, "127.0.0.1", [{}], 0],
  ["a visitor behind a company's proxy", 0, "198.51.100.1", Array(20).fill(crowd[0]), 0],
  ["a trusted proxy", 1, "127.0.0.1", crowd, 0],
  ["a visitor's own entry", 1, "127.0.0.1", [forwarded("10.0.0.1, 203.0.113.1")], 0],
])("%s, with TRUST_PROXY at %i", (_, trustedProxies, remoteAddress, requests, raised) => {
  const [raise, next] = [vi.fn(), vi.fn()];
  const notice = noticeUntrustedProxy({ environment: { trustedProxies }, problems: { raise } });
  for (const headers of requests) {
    notice({ env: { incoming: { headers, socket: { remoteAddress } } } }, next);
  }
  expect([raise.mock.calls.length, next.mock.calls.length]).toEqual([raised, requests.length]);
});
