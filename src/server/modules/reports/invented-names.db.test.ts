import { expect, test } from "vitest";
import { noTags } from "~/domain/ads/identity";
import { fullMask } from "~/domain/reports/first-seen";
import { sumFigures } from "~/domain/reports/reports";
import { saveSpend } from "~/server/modules/spend";
import { fromAd, july, pageView, site, testHistory } from "../../../../tests/support/history";
import { addCounts } from "./add-counts";
import { matchToTraffic, readCampaigns } from "./read-campaigns";
import { readFilterChoices } from "./read-filter-choices";
import { readOverview } from "./read-overview";
import { readProblems } from "./read-problems";

const day = "2026-07-10";
const junkNames = 2100;

/** Four real campaigns, among junk that is larger than two of them and sorts before all. */
async function floodedHistory(junkAd) {
  const history = await testHistory();
  const { database, see, submit, click, pay, count } = history;
  const visitors = (campaign, length) =>
    Promise.all(Array.from({ length }, () => see(fromAd(campaign), pageView())));
  await visitors("zomer", 40);
  await submit({}, { visitor: fromAd("zomer") });
  await visitors("zonder_leads", 20);
  await visitors("zuinig_één", 1);
  await saveSpend(database, "tiktok", [{ campaign: "Zuinig Één", ad: "a", ...july, cents: 3100 }]);
  await visitors("zaken", 1);
  await pay({ reference: await click(fromAd("zaken")) });
  await count();

  const shared = { day, source: "other", page: "/capture", language: "nl", answer: "" };
  const junk = Array.from({ length: junkNames }, (_, n) =>
    ["visit", "lead", "capture:signup"].map((metric) => {
      return { ...shared, ...noTags, metric, campaign: `junk${n}`, ad: junkAd, firsts: fullMask };
    }),
  );
  await database.write((transaction) => addCounts(transaction, junk.flat()));
  return history;
}

test.each(["a", ""])("invented names push no real campaign out (their ad: %j)", async (junkAd) => {
  const { database, destinations } = await floodedHistory(junkAd);
  const db = database.reports;
  const { total, campaigns, otherCampaigns, ads, otherAds } = await readCampaigns(db, site, july);
  for (const rows of [campaigns, ads]) {
    expect(rows.filter(({ campaign }) => campaign.startsWith("z"))).toMatchObject([
      { campaign: "zaken", visitors: 1, revenue: 4900 },
      { campaign: "zomer", visitors: 40, leads: 1 },
      { campaign: "zonder_leads", visitors: 20 },
      { campaign: "zuinig_één", visitors: 1, spend: 3100 },
    ]);
  }
  expect(campaigns).toHaveLength(100);
  expect(total).toMatchObject({ visitors: junkNames + 62, leads: junkNames + 1 });
  expect(total).toMatchObject(sumFigures([...campaigns, otherCampaigns]));
  expect(otherAds).toEqual(junkAd ? otherCampaigns : undefined);

  expect(await readProblems(db, site, destinations, day)).toEqual([]);
  expect((await readOverview(db, site, july)).ads.slice(0, 2)).toMatchObject([
    { campaign: "zaken", visitors: 1 },
    { campaign: "zomer", leads: 1 },
  ]);
  expect((await readFilterChoices(db, site, july)).campaign).toContain("zonder_leads");
  const imported = ["Zuinig Één", "Elders"].map((campaign) => ({ campaign, ...july }));
  expect(await matchToTraffic(db, imported)).toMatchObject([
    { hasTraffic: true },
    { hasTraffic: false },
  ]);
});
