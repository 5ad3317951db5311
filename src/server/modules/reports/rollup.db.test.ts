import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { dimensions } from "~/domain/reports/filter";
import { addDays } from "~/domain/time/calendar";
import { listHeld, listLeads, releaseHeld, releaseThese } from "~/server/modules/leads";
import { fromAd, july, pageView, testHistory } from "../../../../tests/support/history";
import { visitorFrom } from "../../../../tests/support/storage";
import { readCounts, readTotal } from "./read-counts";

const visit = fc.record({
  browser: fc.constantFrom("one", "two", "three"),
  later: fc.nat(1),
  source: fc.constantFrom("tiktok", "google"),
  campaign: fc.constantFrom("spring", "summer"),
  ad: fc.constantFrom("a", "b"),
  page: fc.constantFrom("/", "/capture", "/en"),
});
const question = fc.record({
  like: visit,
  filtered: fc.subarray([...dimensions]),
  by: fc.subarray([...dimensions, "day" as const]),
});
const placeOf = (seen) => ({ ...seen, language: seen.page === "/en" ? "en" : "nl" });

test("visitors are the distinct browsers per day, under any filter, grouping and batch size", async () => {
  const { database, see, count } = await testHistory();
  let from = "2026-01-01";
  const histories = fc.array(visit, { minLength: 5, maxLength: 20 });
  const questions = fc.array(question, { minLength: 8, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(
      histories,
      fc.integer({ min: 1, max: 9 }),
      questions,
      async (all, batch, asked) => {
        from = addDays(from, 2);
        const visits = all.map((seen) => ({ ...placeOf(seen), day: addDays(from, seen.later) }));
        for (const { browser, day, source, campaign, ad, page } of visits) {
          vi.setSystemTime(`${day}T12:00Z`);
          const visitor = visitorFrom(
            `?utm_source=${source}&utm_campaign=${campaign}&utm_content=${ad}`,
          );
          await see({ ...visitor, sessionId: browser }, pageView(page));
        }
        await count(batch);

        for (const { like, filtered, by } of asked) {
          const chosen = Object.fromEntries(filtered.map((key) => [key, placeOf(like)[key]]));
          const groupOf = (row) => by.map((key) => row[key]).join();
          const expected = {};
          const matching = visits.filter((seen) =>
            filtered.every((key) => seen[key] === chosen[key]),
          );
          for (const seen of matching) {
            const same = matching.filter((other) => groupOf(other) === groupOf(seen));
            expected[groupOf(seen)] = new Set(same.map(({ browser, day }) => browser + day)).size;
          }
          const filter = { from, to: addDays(from, 1), ...chosen };
          const rows = await readCounts(database.read, ["visit"], filter, by);
          const found = rows.filter((row) => row.count > 0).map((row) => [groupOf(row), row.count]);
          expect(Object.fromEntries(found)).toEqual(expected);
        }
      },
    ),
    { numRuns: 12 },
  );
});

test("busy browsers that are counted together stay one visitor each", async () => {
  const { database, see, count } = await testHistory();
  const browsers = [fromAd("spring"), fromAd("spring")];
  for (const browser of browsers) await see(browser, ...Array(60).fill(pageView()));
  await count();
  for (const browser of browsers) await see(browser, pageView());
  await count(2);
  expect(await readTotal(database.read, "visit", july)).toBe(2);
});

test("an address is one lead, a held one only after release, and tests and bots none", async () => {
  const { database, submit, see, count } = await testHistory();
  const leads = () => count().then(() => readCounts(database.read, ["lead"], july, ["campaign"]));
  await submit({ email: "Anna@Example.com" }, { visitor: fromAd("first") });
  await submit({ email: "anna@example.com" }, { visitor: fromAd("second") });
  await submit({ email: "anna@example.com", website: "x" }, { visitor: fromAd("third") });
  await submit({ email: "early@example.com", website: "x" }, { visitor: fromAd("held") });
  await submit({ email: "test@example.com" }, { visitor: fromAd("test"), isTest: true });
  await see({ ...fromAd("first"), isBot: true }, pageView());
  expect(await leads()).toMatchObject([{ campaign: "first", count: 1 }]);

  await submit({ email: "late@example.com", website: "x" }, { visitor: fromAd("held") });
  await releaseHeld(database);
  expect(await leads()).toMatchObject([
    { campaign: "held", count: 2 },
    { campaign: "first", count: 1 },
  ]);
  expect(await readTotal(database.read, "visit", july)).toBe(0);
  expect(await readTotal(database.read, "bot", july)).toBe(1);
});

test.each(["0 1", "1 0", "0,1", "1", "3"])(
  "the count and the list credit the same signup while held ones are released as %s",
  async (releases) => {
    const { database, submit, count, rows } = await testHistory();
    for (const [at, isHeld] of [true, true, false, true].entries()) {
      vi.setSystemTime(`2026-07-1${at}T10:00Z`);
      await submit(isHeld ? { website: "x" } : {}, { visitor: fromAd(`ad${at}`) });
    }
    await count();
    const signups = await rows("submissions");
    for (const release of releases.split(" ")) {
      const sequences = release.split(",").map((at) => signups[at].sequence);
      const held = (await listHeld(database.read)).filter((row) =>
        sequences.includes(row.sequence),
      );
      expect((await releaseThese(database, held)).released).toBe(sequences.length);
      await count(1);
      const [{ campaign, at }] = (await listLeads(database.read, july)).leads;
      const counted = await readCounts(database.read, ["lead"], july, ["campaign", "day"]);
      expect(counted.filter((row) => row.count !== 0)).toMatchObject([
        { campaign, day: new Date(at).toISOString().slice(0, 10), count: 1 },
      ]);
    }
  },
);

test("days are Amsterdam's, also when the clock changes", async () => {
  const { database, submit, count } = await testHistory();
  for (const [n, moment] of [
    "07-01T22:30",
    "10-25T00:30",
    "10-25T01:30",
    "10-25T23:00",
  ].entries()) {
    vi.setSystemTime(`2026-${moment}Z`);
    await submit({ email: `lead${n}@example.com` });
  }
  await count();
  expect(await readCounts(database.read, ["lead"], { ...july, to: "2026-12-31" }, ["day"])).toEqual(
    [
      { day: "2026-10-25", count: 2 },
      { day: "2026-07-02", count: 1 },
      { day: "2026-10-26", count: 1 },
    ],
  );
});
