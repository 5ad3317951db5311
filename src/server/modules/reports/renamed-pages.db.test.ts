import { expect, test } from "vitest";
import { followingRenames } from "~/domain/reports/filter";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { fromAd, july, pageView, site, testHistory } from "../../../../tests/support/history";
import { readFigures } from "./read-figures";

/** A visitor, a lead and a sale at /capture and at /capture-tiktok. */
async function twoAddresses() {
  const { database, see, submit, click, pay, count } = await testHistory();
  for (const page of ["/capture", "/capture-tiktok"]) {
    const visitor = fromAd("spring");
    visitor.attribution.last.landing_page = page;
    await see(visitor, pageView(page));
    await submit({ email: `${page.slice(1)}@example.com` }, { visitor, page });
    await pay({ reference: await click(visitor) });
  }
  await count();
  return database.reports;
}

const others = site.allPages.filter(({ path }) => !path.startsWith("/capture"));
const both = { visitors: 2, leads: 2, sales: 2, revenue: 9800 };

test("a renamed page keeps the figures of its former addresses", async () => {
  const db = await twoAddresses();
  const pages = { "/zomer": { from: "/start-x", formerly: ["/capture", "/capture-tiktok"] } };
  const renamed = resolveSite(settingsFrom({ pages }), others);
  expect(await readFigures(db, renamed, july, ["page"])).toMatchObject([
    { page: "/zomer", ...both },
  ]);
  for (const asked of [{ page: "/zomer" }, { page: "/capture" }, { language: "nl" }]) {
    const filter = followingRenames({ ...july, ...asked }, renamed);
    expect(await readFigures(db, renamed, filter)).toMatchObject([both]);
  }
});

test("the sales of a removed page stay with its language", async () => {
  const db = await twoAddresses();
  const without = resolveSite(settingsFrom({}), others);
  expect(await readFigures(db, without, { ...july, language: "nl" })).toMatchObject([both]);
  expect(await readFigures(db, without, { ...july, language: "en" })).toMatchObject([{ sales: 0 }]);
});
