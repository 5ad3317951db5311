import { expect, test, vi } from "vitest";
import { planIds } from "~/domain/catalogue/plans";
import { settingsFrom } from "~/domain/settings/schema";
import { liveSettings } from "../../tests/support/live-settings";
import { renderPage } from "./render/render-page";
import { resolveSite } from "./resolve-site";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

function pagesSaying(words: RegExp, settings) {
  const site = resolveSite(settingsFrom(liveSettings(settings)));
  const context = { site, origin: "https://www.wolf.test", now: Date.parse("2026-06-01") };
  const extras = { counts: { entries: 0 }, pixelIds: {}, access: { status: "admitted" } };
  return site.pages
    .filter((page) => words.test(renderPage({ ...context, ...extras, page })))
    .map(({ path }) => path);
}

const closed = { endsAt: "01-01-2020", nextCheckout: undefined };
const markets = { nl: { plans: Object.fromEntries(planIds.map((plan) => [plan, closed])) } };
const video = /gratis uitleg|(naar|bij) de uitleg|Hoe een melding een alert wordt/i;

test.each([
  ["/vsl", video, {}],
  ["/", /hoofdpagina/i, {}],
  ["/", /hoofdpagina/i, { markets }],
])("no page promises %s once it is switched off", (path, words, settings) => {
  expect(pagesSaying(words, settings)).not.toEqual([]);
  expect(pagesSaying(words, { ...settings, pagesOff: [path] })).toEqual([]);
});

test("the operator's own text stands, also when the page that ours promised is off", () => {
  const texts = { "nl.sales.button": "Zet me op de lijst" };
  expect(pagesSaying(/Zet me op de lijst/, { texts, pagesOff: ["/vsl"] })).toEqual(["/fb2"]);
});
