import { afterEach, expect, test, vi } from "vitest";
import { testStorage } from "../../../../tests/support/storage";
import { openAccessGate } from "./access-gate";

const address = "203.0.113.7";
const minutes = (count) => count * 60_000;

afterEach(() => vi.useRealTimers());

async function gateAfterFailures(count) {
  const { database, rows } = await testStorage();
  const gate = await openAccessGate(database, "sesame");
  vi.useFakeTimers({ toFake: ["Date"] });
  for (let made = 0; made < count; made++) await gate.attempt(address, "wrong");
  return { gate, rows };
}

test("a lockout ends after 15 minutes, however often it is tried meanwhile", async () => {
  const { gate } = await gateAfterFailures(5);
  vi.advanceTimersByTime(minutes(15) - 1000);
  expect(await gate.attempt(address, "wrong")).toEqual({ status: "locked", waitSeconds: 1 });
  expect(await gate.attempt(address, "sesame")).toEqual({ status: "locked", waitSeconds: 1 });
  vi.advanceTimersByTime(1000);
  expect(await gate.lockoutOf(address)).toBeUndefined();
  expect(await gate.attempt(address, "wrong")).toEqual({ status: "wrong", attemptsLeft: 4 });
});

test("a lockout leaves other addresses alone", async () => {
  const { gate } = await gateAfterFailures(5);
  expect(await gate.attempt("203.0.113.8", "sesame")).toEqual({ status: "granted" });
  expect(await gate.lockoutOf(address)).toEqual({ status: "locked", waitSeconds: 900 });
});

test("the right code, also with spaces around it, clears earlier failures", async () => {
  const { gate, rows } = await gateAfterFailures(4);
  expect(await gate.attempt(address, " sesame\n")).toEqual({ status: "granted" });
  expect(await rows("access_failures")).toEqual([]);
});

test("an empty code costs no attempt", async () => {
  const { gate, rows } = await gateAfterFailures(0);
  expect(await gate.attempt(address, "  ")).toEqual({ status: "empty" });
  expect(await rows("access_failures")).toEqual([]);
});

test("neither an address nor a generated code is stored as it is", async () => {
  const { database, rows } = await testStorage();
  const gate = await openAccessGate(database);
  const code = await gate.issueCode();
  await gate.attempt(address, "wrong");
  const stored = [...(await rows("secrets")), ...(await rows("access_failures"))];
  expect(stored).toHaveLength(3);
  expect(JSON.stringify(stored)).not.toContain(address);
  expect(JSON.stringify(stored)).not.toContain(code);
});
