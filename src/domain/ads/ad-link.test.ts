import { expect, test } from "vitest";
import { macroIn, touchFrom } from "~/domain/visits/arrival";
import { queryOf } from "~/domain/visits/link-query";
import { buildAdLink } from "./ad-link";

const build = (source, campaign = "", ad = "") =>
  buildAdLink("https://wolf.example", { page: "/capture", source, campaign, ad });

test.each([
  ["facebook", "{{campaign.id}}", "{{ad.id}}"],
  ["instagram", "{{campaign.id}}", "{{ad.id}}"],
  ["tiktok", "__CAMPAIGN_ID__", "__CID__"],
  ["google", "{campaignid}", "{creative}"],
])("a link for %s arrives with its names and ids", (source, campaignId, adId) => {
  const link = build(source, " Klaar? 20% & meer ", "Zoë #1");
  const filled = link.replace(campaignId, "120").replace(adId, "340");
  expect(touchFrom(new URL(filled))).toMatchObject({
    source,
    utm_campaign: "Klaar? 20% & meer",
    utm_content: "Zoë #1",
    utm_id: "120",
    ad_id: "340",
  });
  expect(macroIn(queryOf(new URL(filled)))).toBeUndefined();
  expect(macroIn(queryOf(new URL(link)))).toBe(campaignId);
});

test("a platform that cannot fill in a name needs one", () => {
  expect([build("google"), build("x")]).toEqual([null, null]);
  expect(build("x", "a")).toMatch(/utm_source=x&utm_medium=paid_social&utm_campaign=a$/);
});

test("a macro that is typed in stays one", () => {
  expect(build("facebook", "", "{{adset.name}} {{ad.name}}")).toContain(
    "utm_content={{adset.name}}%20{{ad.name}}&",
  );
  expect(build("google", "zoek", "{keyword}")).toContain("utm_content={keyword}&");
});
