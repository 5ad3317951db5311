import { expect, test } from "vitest";
import { noTags } from "~/domain/ads/identity";
import { fullMask } from "~/domain/reports/first-seen";
import { saveSpend } from "~/server/modules/spend";
import { fromAd, july, pageView, site, testHistory } from "../../../../tests/support/history";
import { addCounts } from "./add-counts";
import { readCampaigns } from "./read-campaigns";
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
  const { campaigns, ads } = await readCampaigns(db, site, july, day);
  for (const { rows } of [campaigns, ads]) {
    expect(rows.filter(({ campaign }) => campaign.key.startsWith("z"))).toMatchObject([
      { campaign: { name: "zaken" }, visitors: 1, paid: 4050 },
      { campaign: { name: "Zuinig Één" }, visitors: 1, onSpend: { spend: 3100 } },
      { campaign: { name: "zomer" }, visitors: 40, leads: 1 },
      { campaign: { name: "zonder_leads" }, visitors: 20 },
    ]);
  }
  expect(campaigns.rows).toHaveLength(100);
  const sum = (key) => [...campaigns.rows, campaigns.rest].reduce((all, row) => all + row[key], 0);
  expect([sum("visitors"), sum("leads")]).toEqual([junkNames + 62, junkNames + 1]);
  expect(ads.rest).toEqual(junkAd ? campaigns.rest : undefined);

  expect(await readProblems(db, site, destinations, day)).toEqual([]);
  expect((await readOverview(db, site, july)).ads.slice(0, 2)).toMatchObject([
    { campaign: "zaken", visitors: 1 },
    { campaign: "zomer", leads: 1 },
  ]);
  expect((await readFilterChoices(db, site, july)).campaign).toContain("zonder_leads");
});
