import { expect, test, vi } from "vitest";
import { saveSpend } from "~/server/modules/spend";
import { fromAd, july, pageView, site, testHistory } from "../../../../tests/support/history";
import { visitorFrom } from "../../../../tests/support/storage";
import { readCampaigns } from "./read-campaigns";

/** € 100 and the Dutch VAT on it. */
const cents = 121_00;

test("a period's people are followed past its end, and later ones stay out", async () => {
  const { database, see, submit, click, pay, count } = await testHistory();
  const [video, photo, late] = ["video", "photo", "video"].map((ad) => fromAd("zomer_actie", ad));
  for (const visitor of [video, photo]) await see(visitor, pageView());
  await submit({}, { visitor: video });
  await pay({ reference: await click(photo), currency: "USD", cents: 7000 });
  await pay({ nature: "trial", subscription: "free", currency: "GBP", cents: 0 });
  vi.setSystemTime("2026-08-02T10:00Z");
  await pay({ reference: await click(video), subscription: "s", charge: "c", cents });
  await pay({ reference: await click(late), cents });
  vi.setSystemTime("2026-08-05T10:00Z");
  await pay({ nature: "refund", charge: "c", cents: cents / 4 });
  vi.setSystemTime("2026-09-02T10:00Z");
  await pay({ subscription: "s", isCycle: true, cents });
  await saveSpend(database, "tiktok", [
    { campaign: "Zomer Actie", ad: "Video", ...july, cents: 93_00 },
    { campaign: "Unseen", ad: "", ...july, cents: 6_20 },
  ]);
  await count();

  const read = (filter) =>
    readCampaigns(database.reports, site, { ...july, ...filter }, "2026-09-03");
  const { curve, ...report } = await read({});
  expect(report).toMatchObject({
    total: {
      customers: 2,
      paid: 175_00,
      onSpend: { spend: 99_20, leads: 1, paybackDay: "2026-09-02", verdict: "tooEarly" },
    },
    campaigns: {
      rows: [
        { campaign: { name: "Zomer Actie" }, visitors: 2, paid: 175_00, onSpend: { spend: 93_00 } },
        { campaign: { name: "Unseen" }, visitors: 0, onSpend: { spend: 6_20, paybackDay: null } },
      ],
    },
    ads: {
      rows: [
        { ad: { name: "Video" }, customers: 1, paid: 175_00, onSpend: { spend: 93_00 } },
        { ad: { name: "photo" }, customers: 1, paid: 0, onSpend: null },
      ],
    },
    foreign: [{ currency: "USD", cents: 5785 }],
  });
  expect([curve[0], curve[32], curve.at(-1)]).toEqual([
    { day: "2026-07-01", paid: 0, spend: 3_20 },
    { day: "2026-08-02", paid: 100_00, spend: 99_20 },
    { day: "2026-09-03", paid: 175_00, spend: 99_20 },
  ]);
  expect((await read({ to: "2026-07-10", ad: "video" })).total).toMatchObject({
    paid: 175_00,
    onSpend: { spend: 30_00, paybackDay: "2026-08-02" },
  });
  expect((await read({ page: "/capture" })).total).toMatchObject({ paid: 175_00, onSpend: null });
  expect((await read({ source: "google" })).total).toMatchObject({ paid: 0, onSpend: null });
});

test("the headline holds only what the spend bought", async () => {
  const { database, click, pay } = await testHistory();
  await saveSpend(database, "tiktok", [{ campaign: "zomer", ad: "", ...july, cents: 62_00 }]);
  for (const visitor of [
    fromAd("zomer"),
    fromAd("unpaid"),
    visitorFrom("?utm_source=instagram&utm_campaign=zomer"),
    visitorFrom(""),
  ]) {
    await pay({ reference: await click(visitor), cents });
  }
  await pay({ cents });
  expect((await readCampaigns(database.reports, site, july, july.to)).total).toMatchObject({
    customers: 1,
    paid: 100_00,
    onSpend: { spend: 62_00, leftOut: { customers: 4, paid: 400_00 } },
  });
});
