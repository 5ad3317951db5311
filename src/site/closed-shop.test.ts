import { expect, test, vi } from "vitest";
import { planIds } from "~/domain/catalogue/plans";
import { settingsFrom } from "~/domain/settings/schema";
import { languages } from "~/domain/text/language";
import { liveSettings } from "../../tests/support/live-settings";
import { renderPage } from "./render/render-page";
import { resolveSite } from "./resolve-site";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const invitations = [
  /Vandaag lid|Join today/,
  /Kies wat bij je past|Kies je lidmaatschap|Word lid van/,
  /Choose your plan|Choisissez votre formule|Wählen Sie Ihren Tarif|Tarif wählen/,
  /Bekijk de prijzen|See the plans|Commencer maintenant|Tarife ansehen/,
  /Levenslang lid voor/,
];

/** Those that a live funnel's pages make, in their titles and descriptions too. */
function invitationsWith(settings, purchases = 0) {
  const site = resolveSite(settingsFrom(liveSettings(settings)));
  const context = { site, origin: "https://www.wolf.test", now: Date.parse("2026-06-01") };
  const extras = {
    counts: { entries: 0, purchases },
    pixelIds: {},
    access: { status: "admitted" },
  };
  const html = site.pages.map((page) => renderPage({ ...context, ...extras, page })).join();
  return invitations.filter((invitation) => invitation.test(html));
}

test("an open funnel invites its visitors to join", () => {
  expect(invitationsWith({})).toEqual(invitations);
});

test.each([[[]], [["/waiting-list"]]])("a full month does not, with %j off", (pagesOff) => {
  expect(invitationsWith({ spots: { capacity: 1 }, pagesOff }, 1)).toEqual([]);
});

test("nor does a funnel whose plans have all closed", () => {
  const closed = { endsAt: "01-01-2020", nextCheckout: undefined };
  const plans = Object.fromEntries(planIds.map((plan) => [plan, closed]));
  const markets = Object.fromEntries(languages.map((market) => [market, { plans }]));
  expect(invitationsWith({ markets })).toEqual([]);
});
