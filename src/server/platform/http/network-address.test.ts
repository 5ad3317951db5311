import fc from "fast-check";
import { expect, test } from "vitest";
import { networkOf } from "./network-address";

test.each([
  ["203.0.113.7", "203.0.113.7"],
  ["::ffff:203.0.113.7", "203.0.113.7"],
  ["0:0:0:0:0:FFFF:CB00:7107", "203.0.113.7"],
  ["64:ff9b::203.0.113.7", "203.0.113.7"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"],
  ["2001:0DB8:0001:0002::", "2001:db8:1:2::/64"],
  ["2001:db8::3:4:5:6:7", "2001:db8:0:3::/64"],
  ["2001:db8:1:2:0:ffff:203.0.113.7", "2001:db8:1:2::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
  ["::1", "0:0:0:0::/64"],
  ["", ""],
])("%s counts as %s", (address, network) => {
  expect(networkOf(address)).toBe(network);
});

test("two IPv6 addresses count as one exactly when their first halves agree", () => {
  const group = fc.constantFrom("0", "1", "abc");
  const half = fc.tuple(group, group, group, group).map((groups) => groups.join(":"));
  fc.assert(
    fc.property(half, half, half, half, (a, b, x, y) => {
      expect(networkOf(`${a}:${x}`)).toBe(networkOf(`${a}:${y}`));
      expect(networkOf(`${a}:${x}`) === networkOf(`${b}:${x}`)).toBe(a === b);
    }),
  );
});
