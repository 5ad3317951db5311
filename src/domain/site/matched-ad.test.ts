import fc from "fast-check";
import { expect, test } from "vitest";
import { withMatchedAd } from "./matched-ad";

const page = {
  headline: "Standard",
  picture: "standard",
  ads: [
    { when: { utm_campaign: "Zomer 2027", utm_content: "senaat" }, headline: "Both" },
    { when: { utm_content: "senaat" }, headline: "Senate", picture: "senate" },
    { when: { utm_source: "tiktok" }, picture: "tiktok" },
  ],
};

test.each([
  ["", "Standard", "standard"],
  ["?utm_content=huis", "Standard", "standard"],
  ["?utm_term=senaat", "Standard", "standard"],
  ["?utm_content=senaat2", "Standard", "standard"],
  ["?utm_content={{ad.name}}", "Standard", "standard"],
  ["?utm_content=senaat", "Senate", "senate"],
  ["?fbclid=%ZZ&amp;UTM_Content=+Senaat", "Senate", "senate"],
  ["?utm_content={{ad.name}}?utm_content=senaat", "Senate", "senate"],
  ["?utm_source=tiktok&utm_content=senaat", "Senate", "senate"],
  ["?utm_content=senaat&utm_campaign=zomer%25202027", "Both", "standard"],
  ["?utm_content=senaat&utm_campaign=zomer_2027", "Both", "standard"],
  ["?utm_source=TikTok", "Standard", "tiktok"],
])("/zomer%s shows %s with the picture %s", (query, headline, picture) => {
  expect(withMatchedAd(page, `/zomer${query}`)).toMatchObject({ headline, picture });
});

test("whatever a link holds, the headline is one of the operator's", () => {
  const tag = fc.constantFrom("utm_content", "utm_source", "headline", "picture", "__proto__");
  const value = fc.oneof(fc.string(), fc.constantFrom("senaat", "tiktok"));
  fc.assert(
    fc.property(fc.array(fc.tuple(tag, value)), (tags) => {
      const link = `/zomer?${tags.map((pair) => pair.join("=")).join("&")}`;
      expect(["Standard", "Senate"]).toContain(withMatchedAd(page, link).headline);
    }),
  );
});
