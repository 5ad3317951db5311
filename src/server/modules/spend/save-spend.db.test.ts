import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "~/domain/time/calendar";
import { testStorage } from "../../../../tests/support/storage";
import { packSpend, spendDays } from "./packed-spend";
import { previewSpend } from "./preview-spend";
import { readSpendByDay } from "./read-spend";
import { listSpend, readRecorded, removeSpend } from "./recorded-spend";
import { savePackedSpend, saveSpend } from "./save-spend";

const line = (ad, first, last, cents, rest = {}) => ({
  campaign: "Spring Sale",
  ad,
  cents,
  from: `2026-07-0${first}`,
  to: `2026-07-0${last}`,
  ...rest,
});
const july = { from: "2026-07-01", to: "2026-07-31" };
const sum = (rows) => rows.reduce((total, { cents }) => total + cents, 0);

async function ledger() {
  const { database } = await testStorage();
  const total = async (filter = {}) =>
    sum(await readSpendByDay(database.reports, { ...july, source: "meta", ...filter }));
  async function save(lines, options = {}) {
    const { replaced, unmatched } = await previewSpend(database.reports, "meta", packSpend(lines));
    await savePackedSpend(database, "meta", packSpend(lines), options);
    return { replaced: replaced.cents, unmatched: unmatched.cents, total: await total() };
  }
  return { database, total, save };
}

test("an import replaces what it covers, by the amount that its preview named", async () => {
  const { database, save, total: totalOf } = await ledger();
  await saveSpend(database, "tiktok", [line("a", 1, 4, 77)]);
  for (const [story, lines, replaced, total] of [
    ["the first", [line("a", 1, 4, 400), line("b", 1, 4, 40)], 0, 440],
    ["the same again", [line("a", 1, 4, 400), line("b", 1, 4, 40)], 440, 440],
    ["an overlap", [line("a", 3, 6, 800)], 200, 200 + 800 + 40],
    [
      "a total over its ads",
      [line("", 1, 2, 300, { campaign: "spring_sale" })],
      220,
      300 + 800 + 20,
    ],
    ["an ad over its total", [line("b", 1, 1, 5), line("b", 1, 1, 6)], 150, 11 + 150 + 820],
    ["a correction to nothing", [line("a", 3, 6, 0)], 800, 11 + 150 + 20],
  ]) {
    expect(await save(lines), story).toMatchObject({ replaced, total });
  }
  expect(await totalOf({ source: "tiktok" })).toBe(77);
});

test("with ids a renamed ad counts once, and two ads of one name both count", async () => {
  const { save, total } = await ledger();
  const ad = (name, adId, cents, campaign) =>
    line(name, 1, 1, cents, { campaign, campaignId: "c1", adId });
  await save([line("film", 1, 1, 25)]);
  expect(
    await save([ad("film", "a1", 10, "Spring Sale"), ad("film", "a2", 20, "Spring Sale")]),
  ).toEqual({ replaced: 25, unmatched: 0, total: 30 });
  expect(await save([ad("clip", "a1", 11, "Summer")])).toEqual({
    replaced: 10,
    unmatched: 0,
    total: 31,
  });
  expect(await total({ campaign: "spring sale" })).toBe(31);
  expect(await total({ campaign: "Summer", ad: "clip" })).toBe(11);
});

test("without ids, what else those days hold is named, and replaced only when asked", async () => {
  const { save } = await ledger();
  await save([line("film", 1, 4, 40)]);
  const renamed = [line("film", 1, 2, 22, { campaign: "Summer" })];
  expect(await save(renamed)).toEqual({ replaced: 0, unmatched: 20, total: 62 });
  expect(await save(renamed, { replacesUnmatched: true })).toEqual({
    replaced: 22,
    unmatched: 20,
    total: 42,
  });
});

test("whatever is saved, the total moves by just what the preview said", async () => {
  const { database, save, total } = await ledger();
  const anyLine = fc
    .tuple(
      fc.constantFrom("", "a", "A", "b"),
      fc.nat(2),
      fc.nat(2),
      fc.nat(50),
      fc.record({
        campaign: fc.constantFrom("x y", "X_Y", "z"),
        campaignId: fc.constantFrom("", "1", "2"),
        adId: fc.constantFrom("", "", "3", "4"),
      }),
    )
    .map(([ad, first, more, cents, rest]) => line(ad, first + 1, first + 1 + more, cents, rest));
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyLine, { minLength: 1, maxLength: 4 }),
      fc.boolean(),
      async (lines, replacesUnmatched) => {
        const before = await total();
        const { replaced, unmatched, total: after } = await save(lines, { replacesUnmatched });
        expect(after).toBe(before + sum(lines) - replaced - (replacesUnmatched ? unmatched : 0));
        expect((await save(lines)).total).toBe(after);
        expect(sum(await listSpend(database.reports))).toBe(after);
      },
    ),
    { numRuns: 60 },
  );
});

test("a day of more ads than fit one page or one transaction is replaced whole", async () => {
  const { save } = await ledger();
  await save(Array.from({ length: 1001 }, (_, n) => line(`ad ${n}`, 1, 1, 2)));
  expect(await save([line("", 1, 1, 9)])).toEqual({ replaced: 2002, unmatched: 0, total: 9 });
});

test("a day, an ad or a campaign can be removed, under its name and its id alike", async () => {
  const { database, save, total } = await ledger();
  await saveSpend(database, "tiktok", [line("a", 1, 4, 77)]);
  await save([line("a", 1, 2, 200), line("b", 1, 2, 20), line("", 5, 5, 3)]);
  await save([line("a", 3, 4, 200, { campaignId: "1", adId: "2" })]);
  const [recorded, ...others] = (await listSpend(database.reports)).filter(
    ({ platform }) => platform === "meta",
  );
  expect([recorded.cents, others]).toEqual([423, []]);
  const campaign = { platform: "meta", campaign: recorded.key };
  const { ads } = await readRecorded(database.reports, campaign);
  const ad = ads.find(({ name }) => name === "a").key;
  for (const [part, left] of [
    [{ ad, day: "2026-07-01" }, 323],
    [{ day: "2026-07-02" }, 213],
    [{ ad: "" }, 210],
    [{ ad }, 10],
    [{}, 0],
  ]) {
    await removeSpend(database, { ...campaign, ...part });
    expect(await total()).toBe(left);
  }
  expect(await listSpend(database.reports)).toMatchObject([{ platform: "tiktok", cents: 77 }]);
});

test("an amount is spread evenly over its days without losing a cent", () => {
  fc.assert(
    fc.property(fc.nat(1_000_000_000), fc.nat(60), (cents, more) => {
      const period = { from: "2026-10-01", to: addDays("2026-10-01", more) };
      const days = [...spendDays(packSpend([{ campaign: "a", ad: "", cents, ...period }]))];
      const shares = days.flatMap(([, spent]) => [...spent.values()]);
      expect([days[0][0], days.at(-1)[0], shares.length]).toEqual([
        period.from,
        period.to,
        more + 1,
      ]);
      expect(shares.reduce((total, share) => total + share)).toBe(cents);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
    }),
  );
});
