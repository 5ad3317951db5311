import { expect, test } from "vitest";
import { resolveSite } from "~/site/resolve-site";
import { builtInTexts } from "~/site/texts";
import { composeSite } from "./compose-site";
import { printSite } from "./print-site";
import { parseSettingsFile } from "./settings-file";

const source = { texts: builtInTexts, resolveSite };

function compose(yaml, published = {}) {
  const file = parseSettingsFile("funnel.yaml", yaml, source);
  return composeSite({ file, published }, source, {});
}

const start = "experiments:\n  kop:\n    page: /capture\n    goal: lead\n    variants:\n";
const namesIn = ({ site }) => site.experiments[0].variants.map(({ name }) => name);

test.each([
  ["      a: {}\n      b: { headline: Hoi }\n", ["a", "b"]],
  ["      a:\n      b:\n        headline: Hoi\n", ["a", "b"]],
  ["      oud: ~\n      2:\n      1: { headline: Hoi }\n", ["oud", "2", "1"]],
  ["      variants:\n      texts: { headline: Hoi }\n", ["variants", "texts"]],
])("the variants of %j keep their order, also when the site is printed", (variants, names) => {
  const composed = compose(start + variants);
  expect(namesIn(composed)).toEqual(names);
  expect(composed.site.experiments[0].variants.at(-1).page.headline).toBe("Hoi");
  const printed = compose(printSite(JSON.parse(JSON.stringify(composed.values))));
  expect(printed.site.experiments).toEqual(composed.site.experiments);
});

test("a test has one fingerprint, whether it is written or published", () => {
  const sections = [{ type: "capture", texts: { "capture.offer": "Gratis" } }];
  const yaml = `${start}      a:\n      b:\n        indexable: nee\n        sections: ${JSON.stringify(sections)}`;
  const variants = { b: { sections, indexable: false } };
  const published = { experiments: { kop: { variants, order: ["a", "b"], page: "/capture" } } };
  expect(compose(yaml).site.experiments).toEqual(compose("", published).site.experiments);
});

test.each([
  [
    "      a:\n      b: { hedline: Hoi }\n",
    "line 7, experiments.kop.variants.b.hedline: there is no such key. Did you mean",
  ],
  [
    "      a:\n      b: { weight: 0 }\n",
    "line 7, experiments.kop.variants.b.weight: expected a number",
  ],
  [
    "      a:\n      b: { from: /join }\n",
    "line 7, experiments.kop.variants.b.from: there is no such key",
  ],
  [
    "      a:\n      b:\n        next: /weg\n",
    "line 8, experiments.kop.variants.b.next: There is no page",
  ],
  ["      a:\n", "line 5, experiments.kop.variants: A test has 2 to 6"],
  ["      - a\n      - b\n", "line 5, experiments.kop.variants: expected keys"],
])("%j is refused with its line and key", (variants, message) => {
  expect(() => compose(start + variants)).toThrow(message);
});

test("a published test with a mistake waits, without the mistaken value", () => {
  const kop = {
    page: "/capture",
    order: ["a", "b"],
    variants: { b: { title: "Hoi", next: "/weg" } },
  };
  const { site, leftOut } = compose("", { experiments: { kop } });
  expect(site.experiments[0].status).toBe("paused");
  expect(site.experiments[0].variants[1].page.title).toBe("Hoi");
  expect(leftOut.map(({ key }) => key.join("."))).toEqual(["experiments.kop.variants.b.next"]);
});
