import { expect, test, vi } from "vitest";
import { saveSpend } from "~/server/modules/spend";
import { july, pageView, site, testHistory } from "../../../../tests/support/history";
import { visitorFrom } from "../../../../tests/support/storage";
import { readFigures } from "./read-figures";
import { readFilterChoices } from "./read-filter-choices";
import { readFunnels } from "./read-funnels";
import { readOverview } from "./read-overview";

const via = (tags: string) => visitorFrom(`?utm_source=tiktok&${tags}`);

test("a campaign is one row and one filter, whatever its links called it", async () => {
  const { database, see, submit, click, pay, count } = await testHistory();
  const visitors = [
    "utm_campaign=Herfst+Actie&utm_content=Video",
    "utm_campaign=herfst_actie&utm_content=video",
    "utm_campaign=herfst%2520actie&utm_content=VIDEO&utm_id=11&ad_id=22",
    "utm_campaign=Najaar&utm_content=Film&utm_id=11&ad_id=22",
  ].map(via);
  for (const visitor of [...visitors, via("utm_campaign=kerst")]) await see(visitor, pageView());
  const returning = { ...visitors[1], sessionId: visitors[0].sessionId };
  await see(returning, pageView());
  await count();
  for (const [n, visitor] of visitors.entries()) {
    await submit({ email: `${n}@example.com` }, { visitor });
    await pay({ reference: await click(visitor) });
  }
  await count();

  const db = database.reports;
  const whole = { visitors: 4, leads: 4, sales: 4, revenue: 4 * 4900 };
  const named = { campaign: "Herfst Actie", campaignKey: "id_11", ad: "Video", adKey: "id_22" };
  expect((await readOverview(db, site, july)).ads).toMatchObject([
    { ...named, ...whole },
    { campaign: "kerst", visitors: 1 },
  ]);
  for (const filter of [
    { campaign: "HERFST-ACTIE" },
    { campaign: "najaar" },
    { campaign: "id_11", ad: "id_22" },
    { ad: "film" },
  ]) {
    expect(await readFigures(db, site, { ...july, ...filter })).toMatchObject([whole]);
    const capture = (await readFunnels(db, { ...july, ...filter })).find(
      ({ name }) => name === "capture",
    );
    expect(capture.steps.map((step) => step.visitors)).toEqual([4, 0, 4]);
  }
  expect(await readFigures(db, site, { ...july, campaign: "lente" })).toMatchObject([
    { visitors: 0, sales: 0 },
  ]);
});

test("the filter lists the campaigns of the period, and the ads of the chosen one", async () => {
  const { database, see, count } = await testHistory();
  for (const [day, tags] of [
    ["01-10", "utm_campaign=winter"],
    ["04-20", "utm_campaign=Lente&utm_content=tulp&utm_id=5"],
    ["04-21", "utm_campaign=lente"],
    ["07-10", "utm_campaign=zomer&utm_content=zon"],
  ]) {
    vi.setSystemTime(`2026-${day}T10:00Z`);
    await see(via(tags), pageView());
  }
  await saveSpend(database, "tiktok", [{ campaign: "Onbezocht", ad: "", ...july, cents: 3100 }]);
  await count();
  const period = { from: "2026-04-12", to: "2026-07-10" };
  expect(
    await readFilterChoices(database.reports, site, { ...period, campaign: "id_5" }),
  ).toMatchObject({
    campaign: ["Lente", "Onbezocht", "zomer"],
    ad: ["tulp"],
    chosen: { campaign: "Lente" },
  });
});
