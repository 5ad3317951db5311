import { builtSite } from "../support/built-site";
import { type Funnel, startFunnel } from "../support/funnel-process";
import { liveSettings } from "../support/live-settings";
import { withProofAndPlans } from "../support/proof";
import { expectNoSidewaysScroll } from "./accessibility";
import { expect, open, test } from "./fixtures";
import { expectFinishedCopy, expectNothingDead, textsOf } from "./page-integrity";

/** The preview's claims, former prices, spots, placeholders and testimonials. */
const examples =
  /\b(84|25|35|21|71|149|142[.,]3|66|45|69|38)\s?%|90[.,\s]000|\$\s?300|€\s?(79|65)\b|\b(79|65)\s€|\b(25|75) (plekken|van de)|Voorbeeldcijfers|Voorbeeld B\.V\.|support@example\.com|geen echte ervaring|Naam van een lid/;

const off = ["/challenge-fb", "/vsl", "/welcome", "/support", "/en/terms"];
let live: Funnel;
let proven: Funnel;
let trimmed: Funnel;

test.beforeAll(async () => {
  [live, proven, trimmed] = await Promise.all([
    startFunnel({ settings: liveSettings() }),
    startFunnel({ settings: liveSettings(withProofAndPlans()) }),
    startFunnel({ settings: liveSettings({ pagesOff: off, markets: { fr: { enabled: false } } }) }),
  ]);
});
test.afterAll(() => Promise.all([live.stop(), proven.stop(), trimmed.stop()]));

for (const row of builtSite.pages) {
  test(`${row.path} is whole when live, and holds no example`, async ({ page, problems }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, live.url + row.path);
    await expect(page.locator("body > aside")).toHaveCount(0);
    await expect(page.locator("meta[name=robots]")).toHaveCount(row.indexable ? 0 : 1);
    await expect(page.locator("[role=timer], #testimonials")).toHaveCount(0);
    expect((await textsOf(page)).filter((text) => examples.test(text))).toEqual([]);
    await expectFinishedCopy(page, row.language);
    await expectNothingDead(page);
    await expectNoSidewaysScroll(page);
    expect(problems).toEqual([]);
  });
}

// Campaigns share a design, but proof and prices are worded per language.
const designs = new Map(
  builtSite.pages.map((row) => [row.language + JSON.stringify(row.sections), row]),
);
for (const row of designs.values()) {
  test(`${row.path} is whole with the operator's proof and plans`, async ({ page, problems }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, proven.url + row.path);
    expect((await textsOf(page)).filter((text) => examples.test(text))).toEqual([]);
    await expectFinishedCopy(page, row.language);
    await expectNothingDead(page);
    await expectNoSidewaysScroll(page);
    expect(problems).toEqual([]);
  });
}

test("links to a switched-off page or market go with it", async ({ request }) => {
  const gone = [...off, "/challenge-fb/completion", "/questionnaire-fb"];
  const isGone = ({ path, language }) => gone.includes(path) || language === "fr";
  const gonePaths = builtSite.pages.filter(isGone).map(({ path }) => path);
  for (const row of builtSite.pages) {
    const response = await request.get(trimmed.url + row.path);
    expect(response.status(), row.path).toBe(isGone(row) ? 404 : 200);
    const links = [...(await response.text()).matchAll(/href="(?:https:\/\/[^/"]+)?(\/[^"#?]*)/g)];
    expect(
      links.map(([, path]) => path).filter((path) => gonePaths.includes(path)),
      row.path,
    ).toEqual([]);
  }
});

test("a full challenge says so, and stores the next lead on a waiting list", async ({
  page,
  ownFunnel,
  receiver,
  email,
}) => {
  const settings = liveSettings({ challenge: { capacity: 2 } });
  const { url, leads } = await ownFunnel({ settings, env: { WEBHOOK_URL: receiver.url } });
  const enter = (n) =>
    page.request.post(`${url}/api/leads`, {
      data: { page: "/challenge", name: "Sam", email: `${n}@example.com` },
    });
  const shown = async () => (await page.request.get(`${url}/challenge`)).text();
  expect(await shown()).toContain("Slechts 2 plekken deze maand");
  await enter(1);
  await expect.poll(shown).toContain("Nog één plek deze maand");
  await enter(2);
  await expect.poll(shown).toContain("zit deze maand vol. Zet je");
  expect(await (await enter(1)).json()).toHaveProperty("shareCode");

  await open(page, `${url}/challenge`);
  await page.getByLabel("Voor- en achternaam").fill("Zoë");
  await page.getByLabel("E-mailadres").fill(email);
  await page.getByRole("button", { name: "Zet mij op de wachtlijst" }).click();
  await expect(page.getByRole("alert")).toContainText("Je staat op de wachtlijst");
  expect((await leads()).map((lead) => lead.waiting_list)).toEqual([false, false, true]);
  const [call] = await receiver.waitFor(({ raw }) => raw.includes(email));
  expect(call.body.meta.waiting_list).toBe(true);
});
