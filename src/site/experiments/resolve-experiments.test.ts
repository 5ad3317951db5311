import { expect, test } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";

const zomer = { from: "/capture", headline: "Zomer", title: "Titel", source: "zomer" };
const kop = { page: "/zomer", goal: "lead", variants: { a: {}, b: { headline: "Winter" } } };

const siteOf = (values) =>
  resolveSite(settingsFrom({ pages: { "/zomer": zomer }, experiments: { kop }, ...values }));
const withTest = (change) => ({ experiments: { kop: { ...kop, ...change } } });
const withB = (b) => withTest({ variants: { a: {}, b } });
const fingerprint = (values) => siteOf(values).experiments[0].fingerprint;

function mistakesIn(values) {
  try {
    siteOf(values);
  } catch (error) {
    return error.mistakes;
  }
  return [];
}

test("a variant is laid over the page's own entry, and the page itself stays as it is", () => {
  const fields = [{ name: "phone", type: "phone", label: "Mobiel" }];
  const site = siteOf(withB({ weight: 3, next: "/go/trial", fields, without: ["title"] }));
  const [a, b] = site.experimentOn("/zomer").variants;
  expect([a.share, b.share]).toEqual([0.25, 0.75]);
  expect(a.page).toEqual({ ...site.find("/zomer"), variant: { experiment: "kop", name: "a" } });
  expect(b.page).toMatchObject({ path: "/zomer", headline: "Zomer", sells: ["trial"] });
  expect(b.page.form).toMatchObject({ source: "zomer", fields, next: { path: "/go/trial" } });
  expect(b.page.title).toBeUndefined();
  expect(site.find("/zomer").variant).toBeUndefined();
  expect(site.experimentOn("/capture")).toBeUndefined();
});

test("a built-in page without an entry can be tested", () => {
  const { variants } = siteOf(withTest({ page: "/" })).experimentOn("/");
  expect(variants.map(({ page }) => page.headline)).toEqual([undefined, "Winter"]);
});

test("the order decides the control, also for a variant without an entry", () => {
  const site = siteOf(withTest({ order: ["2", "1"], variants: { 1: { headline: "Een" } } }));
  const shown = site.experiments[0].variants.map(({ name, page }) => [name, page.headline]);
  expect(shown).toEqual([
    ["2", "Zomer"],
    ["1", "Een"],
  ]);
});

test("a test follows its page to a new address, in the same run", () => {
  const pages = { "/herfst": { ...zomer, formerly: ["/zomer"] } };
  expect(siteOf({ pages }).experimentOn("/herfst").fingerprint).toBe(fingerprint({}));
  expect(fingerprint({ pages, ...withTest({ page: "/herfst" }) })).toBe(fingerprint({}));
});

test.each([
  ["a pause", withTest({ status: "paused" })],
  ["another setting", { brand: { name: "Wolf" } }],
  ["another page", { pages: { "/zomer": zomer, "/": { headline: "Thuis" } } }],
  [
    "the same shares",
    withTest({ variants: { a: { weight: "50%" }, b: { ...kop.variants.b, weight: 50 } } }),
  ],
  ["a value that the page has already", withB({ title: "Titel", headline: " Winter " })],
])("%s keeps the fingerprint", (_, values) => expect(fingerprint(values)).toBe(fingerprint({})));

test.each([
  ["a variant", withB({ headline: "Lente" })],
  ["a weight", withB({ headline: "Winter", weight: 2 })],
  ["the control", withTest({ order: ["b", "a"] })],
  ["the goal", withTest({ goal: "revenue" })],
  ["the page under it", { pages: { "/zomer": { ...zomer, title: "Anders" } } }],
  ["the page's original", { pages: { "/zomer": { ...zomer, from: "/join" } } }],
])("changing %s changes it", (_, values) => expect(fingerprint(values)).not.toBe(fingerprint({})));

test("so does a change that the page inherits", () => {
  const copyOf = (description) => ({
    pages: { "/basis": { from: "/capture", description }, "/zomer": { from: "/basis" } },
  });
  expect(fingerprint(copyOf("Een"))).not.toBe(fingerprint(copyOf("Twee")));
});

test.each([
  withTest({ status: "paused" }),
  withTest({ status: "ended" }),
  { pagesOff: ["/zomer"] },
])("nothing runs with %j", (values) => {
  const site = siteOf(values);
  expect(site.experimentOn("/zomer")).toBeUndefined();
  expect(site.experiments[0].status).not.toBe("running");
});

test("a page has one running test, beside any that are paused", () => {
  const keys = mistakesIn({ experiments: { kop, knop: kop } }).map(({ key }) => key.join("."));
  expect(keys).toEqual(["experiments.knop.page", "experiments.kop.page"]);
  const site = siteOf({ experiments: { kop, knop: { ...kop, status: "paused" } } });
  expect(site.experimentOn("/zomer").name).toBe("kop");
});

test("an ended test does not hold on to its page", () => {
  expect(siteOf({ pages: {}, ...withTest({ status: "ended" }) }).experiments).toEqual([]);
});

const seven = Object.fromEntries([..."abcdefg"].map((name) => [name, {}]));

test.each([
  ["kop.page", { pages: {} }],
  ["kop.variants", withTest({ variants: { a: {} } })],
  ["kop.variants", withTest({ variants: seven })],
  ["kop.variants.b c", withTest({ variants: { a: {}, "b c": {} } })],
  ["kop.variants.constructor", withTest({ order: ["constructor", "b"] })],
  ["kop;", { experiments: { "kop;": kop } }],
  ["kop.variants.b.next", withB({ next: "/nergens" })],
  ["kop.variants.b.headline", withB({ headline: "{onbekend}" })],
  ["kop.variants.b.sections", withB({ sections: [{ type: "text" }] })],
])("a mistake is told at experiments.%s, in both languages", (key, values) => {
  const mistakes = mistakesIn(values);
  expect(mistakes.map((mistake) => mistake.key.join("."))).toEqual([`experiments.${key}`]);
  expect(mistakes[0].problem.nl).not.toBe(mistakes[0].problem.en);
});
