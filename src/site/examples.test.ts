import { describe, expect, it, vi } from "vitest";
import { claimIds } from "~/domain/catalogue/claims";
import { gainPromises } from "~/domain/launch-check/wording";
import { settingsFrom } from "~/domain/settings/schema";
import { liveSettings } from "../../tests/support/live-settings";
import { renderPage } from "./render/render-page";
import { resolveSite } from "./resolve-site";
import { builtInTexts } from "./texts";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

/** Every page as it is sent, with what waits in it for a script. */
function pagesOf(settings, paths?: string[]): Record<string, string> {
  const site = resolveSite(settingsFrom(settings));
  const context = { site, origin: "https://www.wolf.test", now: 0, counts: { entries: 0 } };
  const extras = { pixelIds: {}, access: { status: "admitted" } };
  const pages = site.pages.filter(({ path }) => paths?.includes(path) ?? true);
  return Object.fromEntries(
    pages.map((page) => [page.path, renderPage({ ...context, ...extras, page })]),
  );
}
const pageOf = (path, settings) => pagesOf(settings, [path])[path];

// Written out rather than read from the copy, so that a story which nobody marked is found too.
const stories = [
  /mijnbouw|mining|titre minier|Minenaktie/i,
  /militair|calloptie|defensie|afgevaardigde|senator|congreslid/i,
  /mijntoren|radarscherm|contract met een zegel/,
  /Voorbeeld ·|Example ·|Exemple ·|Beispiel ·|>(Een voorbeeld|Voorbeeld)</,
  /1[.,\s]001/,
  /(Politicus|Politician|Élu|Politiker) [ABC]\b/,
  /Achteraf valt het op|in hindsight|Après coup|Hinterher/,
  /piekt|Piek ·|een uitschieter|liep de koers op/,
  /houdt ze vast|volgt de verkoop|weken geduld|jouw beursjaar/,
  /traditionele belegger|Volgde de brede markt|de markt volgde|Volgens de gemelde/,
];

function storiesIn(pages: Record<string, string>): string[] {
  return Object.entries(pages).flatMap(([path, html]) =>
    stories.flatMap((story) => story.exec(html)?.map((words) => `${path}: ${words}`)[0] ?? []),
  );
}

const trade = { name: "T. Tester", buyPrice: 10, endPrice: 12, profit: 3000 };
const ownFacts = {
  claims: Object.fromEntries(
    claimIds.map((id) => [id, { value: 12, name: "C. Tester", source: `Bron ${id}` }]),
  ),
  challenge: {
    source: "Testregister",
    investors: { legend: "A. Tester", manager: "B. Tester", politician: "C. Tester" },
    case1: trade,
    case2: trade,
  },
};
const onlySources = Object.fromEntries(claimIds.map((id) => [id, { source: "Register" }]));

describe("our made-up stories", () => {
  it("are all told in a preview without settings", () => {
    const everything = Object.values(pagesOf({})).join();
    expect(stories.filter((story) => !story.test(everything))).toEqual([]);
  });

  it.each([
    ["live, with everything named and sourced", liveSettings(ownFacts)],
    ["live, with only sources", liveSettings({ claims: onlySources })],
    ["live, without any source", liveSettings({ challenge: { source: undefined } })],
  ])("are on no page %s", (_, settings) => {
    expect(storiesIn(pagesOf(settings))).toEqual([]);
  });

  it("stand under no real name in a preview either", () => {
    const paths = ["/", "/en", "/fr", "/de", "/fb2", "/vsl", "/challenge"];
    const texts = { "nl.site.ribbon.label": "Proef" };
    expect(storiesIn(pagesOf({ ...ownFacts, texts }, paths))).toEqual([]);
  });

  it.each([
    { claims: { case1: { name: "T. Tester" } } },
    { claims: { case1: { value: 3 } } },
    { texts: { "nl.landing.cases.items.case1.role": "T. Tester" } },
  ])("give way one at a time, drawing and all, for %j", (settings) => {
    const html = pageOf("/", settings);
    expect(html).not.toMatch(/militair|Callopties|M44 20H32/);
    expect(html).toContain("Een senator kiest voor defensie");
    expect(pageOf("/", {})).toContain("M44 20H32");
  });
});

describe("a live page", () => {
  it("tells the operator's story from their texts", () => {
    const texts = {
      "nl.landing.cases.items.case1.title": "Chips in maart",
      "nl.landing.cases.items.case1.position": "Aandelen Testchip",
      "nl.alert.headline": "Senaatslid koopt chips",
    };
    const html = pageOf("/", liveSettings({ ...ownFacts, texts }));
    for (const text of Object.values(texts)) expect(html).toContain(text);
  });

  it("names who traded only with a source", () => {
    expect(pageOf("/en", liveSettings(ownFacts))).toContain("T. Tester buys shares");
    const unsourced = liveSettings({ challenge: { source: undefined, case1: trade } });
    expect(pageOf("/en", unsourced)).toContain("A politician buys shares");
  });

  it("calls a plan the most popular only with a source, or in the operator's words", () => {
    const marketing = (settings) => pageOf("/marketing", liveSettings(settings));
    expect(marketing({})).not.toContain("Most Popular");
    const sourced = marketing({ claims: { mostPopular: { source: "Sales in May" } } });
    expect(sourced).toMatch(/Most Popular[¹²].*Sales in May/s);
    const texts = { "en.signals.pricing.plans.monthly.badge": "Our pick" };
    expect(marketing({ texts })).toContain("Our pick");
  });
});

it("the bonus question follows the operator's profit", () => {
  const { case1, case2 } = settingsFrom({ challenge: { case1: trade } }).challenge;
  expect([case1.bonusResult, case2.bonusResult]).toEqual([300_000, 2_460_000]);
});

it("the launch check knows every built-in text that promises a gain, and its pages", () => {
  const promise = /winnen op|word rijk|start winning|beat the market|gagnez|den Markt schlagen/i;
  expect([...builtInTexts].filter(([, text]) => promise.test(text))).toEqual(
    gainPromises.map(({ key, wording }) => [key, wording]),
  );
  const shownOn = Object.entries(pagesOf({})).filter(([, html]) => promise.test(html));
  const warnedOf = resolveSite(settingsFrom({})).pages.filter(({ sections }) =>
    gainPromises.some(({ isOn }) => sections.some(isOn)),
  );
  expect(warnedOf.map(({ path }) => path)).toEqual(shownOn.map(([path]) => path));
});
