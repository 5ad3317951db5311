import fc from "fast-check";
import { expect, it } from "vitest";
import { readAttribution, touchFrom, withArrival } from "./attribution";

const arrive = (path: string, referrer?: string) =>
  touchFrom(new URL(path, "https://funnel.test"), referrer);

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
  ["/", "not an address", "direct"],
])("classifies %s from %s as %s", (path, referrer, source) => {
  expect(arrive(path, referrer).source).toBe(source);
});

it("keeps the first touch and moves the last with each new campaign", () => {
  const first = arrive("/capture?utm_campaign=a");
  const last = arrive("/?utm_campaign=b");
  expect(withArrival(withArrival(null, first), last)).toEqual({ first, last });
});

it("changes nothing on a reload, an own page or a direct visit", () => {
  const known = withArrival(null, arrive("/capture?utm_campaign=a", "https://t.co/"));
  expect(withArrival(known, arrive("/capture?utm_campaign=a"))).toBe(known);
  expect(withArrival(known, arrive("/privacy", "https://funnel.test/capture"))).toBe(known);
  expect(withArrival(known, arrive("/"))).toBe(known);
});

it("reads back every touch it makes", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "binary", maxLength: 400 }),
      fc.webUrl(),
      (campaign, referrer) => {
        const known = withArrival(
          null,
          arrive(`/?${new URLSearchParams({ utm_campaign: campaign })}`, referrer),
        );
        expect(readAttribution(JSON.parse(JSON.stringify(known)))).toEqual(known);
      },
    ),
  );
});
