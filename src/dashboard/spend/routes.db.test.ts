import { expect, test, vi } from "vitest";
import { listSpend, saveSpend } from "~/server/modules/spend";
import { formIn, testDashboard } from "../../../tests/support/dashboard";
import { spendPath } from "./addresses";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

test.each([
  ["a campaign", { campaign: "Winter" }, 1200 + 100],
  ["an ad", { campaign: "winter", ad: "Clip" }, 1200 + 500 + 100],
])("an amount typed for %s replaces its spend under an earlier name", async (_, names, cents) => {
  const { database, open, press } = await testDashboard();
  const line = (day, campaign, ad, adId, cents) => ({
    ...{ campaign, campaignId: "11", ad, adId },
    ...{ from: day, to: day, cents },
  });
  await saveSpend(database, "meta", [
    line("2026-11-05", "Autumn", "Film", "21", 1000),
    line("2026-11-05", "Autumn", "Photo", "22", 500),
    line("2026-11-06", "Winter", "Clip", "21", 100),
  ]);
  const typed = { platform: "meta", amount: "12", from: "2026-11-05", ...names };
  const asked = await press(formIn(await open(spendPath), spendPath), typed);
  expect(asked.to).toContain("/replace?");
  await press(formIn(await open(asked.to), spendPath));
  expect(await listSpend(database.read)).toMatchObject([{ key: "id_11", cents }]);
});

test.each(["{{campaign.name}}", "{Retargeting}", "\u200b"])(
  "spend is not stored under %j, which is no name",
  async (campaign) => {
    const { database, open, press } = await testDashboard();
    const typed = { platform: "meta", amount: "12", from: "2026-11-05", campaign };
    const { status } = await press(formIn(await open(spendPath), spendPath), typed);
    expect([status, await listSpend(database.read)]).toEqual([422, []]);
  },
);
