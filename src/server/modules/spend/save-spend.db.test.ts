import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "~/domain/time/calendar";
import { testStorage } from "../../../../tests/support/storage";
import { previewSpend } from "./preview-spend";
import { listSpend } from "./read-spend";
import { removeSpend, saveSpend } from "./save-spend";
import { spendDays } from "./spend-days";

const line = (ad, first, last, cents, campaign = "Spring Sale") => ({
  campaign,
  ad,
  cents,
  from: `2026-07-0${first}`,
  to: `2026-07-0${last}`,
});

test("an import replaces what it covers, by the amount that its preview named", async () => {
  const { database } = await testStorage();
  await saveSpend(database, "tiktok", [line("a", 1, 4, 77)]);
  for (const [story, lines, replaced, total] of [
    ["the first", [line("a", 1, 4, 400), line("b", 1, 4, 40)], 0, 440],
    ["the same again", [line("a", 1, 4, 400), line("b", 1, 4, 40)], 440, 440],
    ["an overlap", [line("a", 3, 6, 800)], 200, 200 + 800 + 40],
    ["a total over its ads", [line("", 1, 2, 300, "spring_sale")], 220, 300 + 800 + 20],
    ["an ad over its total", [line("b", 1, 1, 5), line("b", 1, 1, 6)], 150, 11 + 150 + 820],
  ]) {
    const file = { platform: "meta" as const, lines, totalRows: [] };
    expect((await previewSpend(database.reports, file)).replacedCents, story).toBe(replaced);
    await saveSpend(database, "meta", lines);
    const stored = (await listSpend(database.reports)).filter(
      ({ platform }) => platform === "meta",
    );
    expect(stored, story).toMatchObject([{ cents: total }]);
  }
  await removeSpend(database, "meta", "SPRING-SALE");
  expect(await listSpend(database.reports)).toMatchObject([{ platform: "tiktok", cents: 77 }]);
});

test("an amount is spread evenly over its days without losing a cent", () => {
  fc.assert(
    fc.property(fc.nat(1_000_000_000), fc.nat(60), (cents, more) => {
      const period = { from: "2026-10-01", to: addDays("2026-10-01", more) };
      const days = spendDays("meta", [{ campaign: "a", ad: "", cents, ...period }]);
      const shares = [...days.values()].flat().map((row) => row.cents);
      expect(shares).toHaveLength(more + 1);
      expect(shares.reduce((sum, share) => sum + share)).toBe(cents);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
    }),
  );
});
