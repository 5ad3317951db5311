import { expect, test } from "vitest";
import type { Experiment } from "./experiment";
import { adHidesDifference } from "./matched-ads";

const when = { utm_content: "senaat" };
const [headlineAd, pictureAd] = [[{ when, headline: "Senaat" }], [{ when, picture: "senaat" }]];

test.each([
  ["its headline over two headlines", headlineAd, { headline: "B" }, true],
  [
    "its headline over two headlines and two sources",
    headlineAd,
    { headline: "B", form: {} },
    true,
  ],
  ["its picture over two pictures", pictureAd, { picture: "b" }, true],
  ["its picture over two headlines", pictureAd, { headline: "B" }, false],
  ["its headline over two forms", headlineAd, { form: {} }, false],
  [
    "another headline in each",
    headlineAd,
    { headline: "B", ads: [{ when, headline: "C" }] },
    false,
  ],
])("an ad that puts %s", (_, ads, b, hides) => {
  const experiment = { variants: [{ page: { ads } }, { page: { ads, ...b } }] } as Experiment;
  expect(adHidesDifference(experiment, "/zomer?utm_content=Senaat")).toBe(hides);
  expect(adHidesDifference(experiment, "/zomer?utm_content=huis")).toBe(false);
});
