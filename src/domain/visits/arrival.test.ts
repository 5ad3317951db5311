import fc from "fast-check";
import { expect, it } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { macroIn, touchFrom, withArrival } from "./arrival";
import { readAttribution } from "./attribution";
import { siteHosts } from "./hosts";
import { queryOf } from "./link-query";

const at = (path: string) => new URL(path, "https://funnel.test");
const arrive = (path: string, referrer?: string) => touchFrom(at(path), referrer);
const after = (known, path: string, more = {}) =>
  withArrival(known, { address: at(path), ...more });
const fromAd = after(null, "/capture?utm_source=fb&utm_campaign=Herfst%20Actie&utm_id=11&ad_id=22");

const instagram = "Mozilla/5.0 (iPhone) Mobile/15E148 Instagram 310.0.0.1 (iPhone14,2; iOS 17_1)";
const tiktok = "Mozilla/5.0 (Linux; Android 14; wv) AppName/musical_ly BytedanceWebview/d8a21c6";
const facebook = "Mozilla/5.0 (Linux; Android 14; wv) [FB_IAB/FB4A;FBAV/450.0.0.1;]";

it.each([
  ["/?utm_source=FB", undefined, "facebook"],
  ["/?utm_source=meta", "https://www.google.com/", "facebook"],
  ["/?utm_source=ig_story", undefined, "instagram"],
  ["/?utm_source=tt", undefined, "tiktok"],
  ["/?utm_source=x", undefined, "twitter"],
  ["/?utm_source=googleads", undefined, "google"],
  ["/?utm_source=netflix", undefined, "other"],
  ["/", "https://www.netflix.com/", "referral"],
  ["/", "https://t.co/abc", "twitter"],
  ["/", "https://lm.facebook.com/", "facebook"],
  ["/", "https://www.google.co.uk/", "google"],
  ["/", "https://google.example.com/?q=tiktok.com", "referral"],
  ["/", "https://funnel.test/capture", "direct"],
  ["/", "https://www.funnel.test/capture", "direct"],
  ["/", "https://mail.google.com/", "mail"],
  ["/", "android-app://com.google.android.gm/", "mail"],
  ["/", "https://outlook.live.com/", "mail"],
  ["/", "https://docs.google.com/", "referral"],
  ["/", "android-app://com.google.android.googlequicksearchbox/", "google"],
  ["/", "https://checkout.stripe.com/", "direct"],
  ["/?gclid=Abc", undefined, "google"],
  ["/?wbraid=Abc", "https://news.example/", "google"],
  ["/?ttclid=Abc", undefined, "tiktok"],
  ["/?fbclid=Abc", "https://l.instagram.com/", "instagram"],
  ["/?utm_source={{site_source_name}}&fbclid=Abc", undefined, "facebook"],
  ["/", "not an address", "direct"],
])("classifies %s from %s as %s", (path, referrer, source) => {
  expect(arrive(path, referrer).source).toBe(source);
});

it.each([
  ["/", instagram, "instagram"],
  ["/?fbclid=Abc", instagram, "instagram"],
  ["/?utm_campaign=a", tiktok, "tiktok"],
  ["/", facebook, "facebook"],
  ["/?utm_source=google", instagram, "google"],
])("classifies %s in the browser %s as %s", (path, userAgent, source) => {
  expect(after(null, path, { userAgent }).last.source).toBe(source);
});

it.each([
  "?utm_source=fb&utm_campaign=herfst%2520actie",
  "?utm_source=fb&utm_campaign=herfst%252520actie",
  "?utm_source=fb&amp;utm_campaign=herfst+actie",
  "?utm_source=fb&amp%3Butm_campaign=herfst+actie",
  "?UTM_SOURCE=fb&Utm_Campaign=herfst+actie",
  "?lang=nl?utm_source=fb&utm_campaign=herfst+actie",
  "??utm_source=fb&utm_campaign=herfst+actie?ref=abc",
  "?utm_source=fb&utm_campaign=herfst+actie?fbclid=Abc",
  "?utm_source=fb&utm_campaign=herfst+actie%3Ffbclid%3DAbc",
  "?utm_source=fb&utm_campaign=herfst+actie%253Ffbclid%253DAbc",
  "?utm_source%3Dfb%26utm_campaign%3Dherfst%2520actie",
  "#pricing?utm_source=fb&utm_campaign=herfst+actie",
  "?utm_campaign=&utm_campaign={{campaign.name}}&utm_source=fb&utm_campaign=herfst+actie",
])("reads %s as it was meant", (query) => {
  const touch = arrive(`/capture${query}`);
  expect(touch).toMatchObject({ source: "facebook", utm_campaign: "herfst actie" });
  expect(JSON.stringify(touch)).not.toContain("Abc");
});

it.each([
  "Klaar? Start & win",
  "50%50",
  "20% korting",
  "NL__PROSPECTING__Q4",
  "Actie {nieuw}",
  "A+B #2",
])("leaves the name %s alone", (name) => {
  expect(arrive(`/?utm_campaign=${encodeURIComponent(name)}`).utm_campaign).toBe(name);
});

it.each([
  "{{campaign.name}}",
  "%257B%257Bcampaign.name%257D%257D",
  "__CAMPAIGN_NAME__",
  "_CID_",
  "{campaignid}",
])("takes the unfilled %s for no name, and keeps the real ad", (macro) => {
  const link = `/?utm_source=fb&utm_campaign=${macro}&utm_id=${macro}`;
  expect(arrive(link)).toMatchObject({ source: "facebook", utm_campaign: null, utm_id: null });
  expect(after(fromAd, link, { referrer: "https://l.facebook.com/" })).toBe(fromAd);
  expect(macroIn(queryOf(at(link)))).toBeDefined();
});

it.each([
  ["/?utm_campaign=b", {}],
  ["/?utm_source=fb&utm_campaign=Herfst%20Actie&utm_id=11&ad_id=23", {}],
  ["/?utm_campaign=b&utm_content={{ad.name}}", {}],
  ["/?gclid=Abc", {}],
  ["/", { referrer: "https://blog.example/" }],
])("keeps the first touch and moves the last with %s %j", (path, more) => {
  const { last } = after(null, path, more);
  expect(after(fromAd, path, more)).toEqual({ first: fromAd.first, last });
});

const hosts = siteHosts(
  settingsFrom({
    publicUrl: "https://wolf.example",
    checkout: { stripeDomain: "Pay.Wolf.example" },
    markets: { nl: { plans: { monthly: { checkout: "https://www.kassa.example/maand" } } } },
  }),
);

it.each([
  ["/capture?utm_source=fb&utm_campaign=Herfst%20Actie&utm_id=11&ad_id=22", {}],
  ["/", {}],
  ["/", { userAgent: instagram }],
  ["/privacy", { referrer: "https://funnel.test/capture" }],
  ["/offer", { referrer: "https://www.funnel.test/" }],
  ["/offer", { referrer: "https://www.wolf.example/" }],
  ["/offer", { referrer: "https://whop.com/checkout/x" }],
  ["/offer", { referrer: "https://www.paypal.com/" }],
  ["/offer", { referrer: "https://pay.wolf.example/" }],
  ["/offer", { referrer: "https://kassa.example/" }],
  ["/offer?utm_source=fb&utm_campaign=Herfst_Actie", { referrer: "https://buy.stripe.com/" }],
  [
    "/bedankt",
    { referrer: "https://bank.example/", page: { path: "/bedankt", role: "thank-you" } },
  ],
])("changes nothing with %s %j", (path, more) => {
  expect(after(fromAd, path, { hosts, ...more })).toBe(fromAd);
});

it("cleans what an older cookie holds", () => {
  const touch = {
    source: "facebook",
    landing_page: "/",
    utm_campaign: "herfst?fbclid=Abc",
    utm_content: "{{ad.name}}",
  };
  expect(readAttribution({ first: touch, last: touch })?.last).toMatchObject({
    utm_campaign: "herfst",
    utm_content: null,
    utm_id: null,
  });
});

it("reads back every touch it makes, and the browser agrees with the server before it", () => {
  const piece = fc.constantFrom(
    "?",
    "&",
    "amp;",
    "%25",
    "%3F",
    "=",
    "utm_campaign=",
    "utm_id=",
    "gclid=",
    "{{a}}",
  );
  const query = fc.array(fc.oneof(piece, fc.string({ unit: "binary", maxLength: 250 })));
  fc.assert(
    fc.property(query, fc.webUrl(), fc.constantFrom(null, fromAd), (pieces, referrer, known) => {
      const path = `/?${pieces.join("")}`;
      const onServer = after(known, path, { referrer });
      const inCookies = readAttribution(JSON.parse(JSON.stringify(onServer)));
      expect(inCookies).toEqual(onServer);
      expect(after(inCookies, path, { referrer })).toBe(inCookies);
    }),
  );
});
