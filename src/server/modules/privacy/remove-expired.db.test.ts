import { expect, test, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { fromAd, pageView, testHistory } from "../../../../tests/support/history";
import { removeExpired } from "./remove-expired";

const settings = () => settingsFrom({ retention: { leadDays: 365, eventDays: 365 } });

async function withTwoLeads() {
  const { database, submit, see, count, rows } = await testHistory();
  for (const name of ["anna", "bram"]) await submit({ email: `${name}@example.com` });
  await see(fromAd("spring"), pageView());
  await count();
  /** Sweeps as housekeeping does, and returns the rows left and the problem that stands. */
  async function sweepAt(time) {
    vi.setSystemTime(time);
    let waiting: object | undefined;
    const problems = { raise: (_, details) => (waiting = details), clear: () => {} };
    while (await removeExpired({ database, settings, problems }));
    return { left: (await rows("people")).length + (await rows("events")).length, waiting };
  }
  await sweepAt("2026-07-10T10:00Z");
  return sweepAt;
}

const waits = { left: 3, waiting: { count: 3, people: 2, events: 1 } };

test("a clock that jumps ahead and is put back removes nothing, and says what waited", async () => {
  const sweepAt = await withTwoLeads();
  expect(await sweepAt("2027-08-14T10:00Z")).toEqual(waits);
  expect(await sweepAt("2028-08-14T10:00Z")).toEqual(waits);
  expect(await sweepAt("2026-07-10T10:01Z")).toEqual({ left: 3 });
  expect(await sweepAt("2028-08-15T12:00Z")).toEqual(waits);
});

test("a new time that holds for a day is believed", async () => {
  const sweepAt = await withTwoLeads();
  await sweepAt("2027-08-14T10:00Z");
  expect(await sweepAt("2027-08-15T09:50Z")).toEqual(waits);
  expect(await sweepAt("2027-08-15T10:00Z")).toEqual({ left: 0 });
});
