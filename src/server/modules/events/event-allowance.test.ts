import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createEventAllowance } from "./event-allowance";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const answer = (detail) => ({ detail, outgoing: {} });
const pageView = { detail: "{}" };
const from = (visitor, network = "203.0.113.1") => ({ network, sessionId: `visitor-${visitor}` });
const usual = () => createEventAllowance(() => 3000);

/** How many of these answers get through, sent one at a time. */
function taken(allowance, count, text, visitorOf) {
  const waits = Array.from({ length: count }, (_, n) =>
    allowance([answer(text)], from(visitorOf(n))),
  );
  return waits.filter((wait) => wait === 0).length;
}

test.each([
  ["long answers of one visitor", "a".repeat(4000), () => 1, 50],
  ["answers in wide characters", "€".repeat(4000), () => 1, 16],
  ["short answers of one visitor", "ja", () => 1, 200],
  ["long answers under ever new ids", "a".repeat(4000), (n) => n, 250],
  ["empty answers under ever new ids", "", (n) => n, 2500],
])("%s are bounded", (_, text, visitorOf, most) => {
  expect(taken(usual(), 3000, text, visitorOf)).toBe(most);
});

test.each([
  ["a".repeat(4000), 2500],
  ["ja", 15_000],
])("an address that keeps going meets the bound of the hour", (text, most) => {
  const allowance = usual();
  let total = 0;
  for (let minute = 0; minute < 12; minute++) {
    total += taken(allowance, 2600, text, (n) => `${minute} ${n}`);
    vi.advanceTimersByTime(60_000);
  }
  expect(total).toBe(most);
  vi.advanceTimersByTime(48 * 60_000);
  expect(allowance([answer(text)], from("later"))).toBe(0);
});

test("a flood leaves neighbours, other addresses and page views alone", () => {
  const allowance = usual();
  taken(allowance, 3000, "a".repeat(4000), () => "flood");
  expect(allowance([answer("ja")], from("flood"))).toBe(3600);
  expect(allowance([answer("ja")], from("neighbour"))).toBe(0);
  taken(allowance, 3000, "a".repeat(4000), (n) => n);
  expect(allowance([answer("a".repeat(4000))], from("far", "203.0.113.2"))).toBe(0);
  expect(allowance([pageView], from("flood"))).toBe(0);
});

test("200 surveys a minute from a carrier, and five of the longest from one visitor, all fit", () => {
  const allowance = usual();
  const survey = (free) => [
    ...Array(6).fill(answer("a".repeat(60))),
    ...Array(3).fill(answer(free)),
    answer("a".repeat(600) + free.repeat(3)),
  ];
  const waits = Array.from({ length: 200 }, (_, n) => allowance(survey("a".repeat(200)), from(n)));
  for (let n = 0; n < 5; n++) waits.push(allowance(survey("€".repeat(2000)), from("x", "::/64")));
  expect(new Set(waits)).toEqual(new Set([0]));
});

test("the bounds rise with a raised limit, and do not fall with a lowered one", () => {
  const under = (perMinute) =>
    taken(
      createEventAllowance(() => perMinute),
      500,
      "ja",
      () => 1,
    );
  expect([under(6000), under(100)]).toEqual([400, 200]);
});
