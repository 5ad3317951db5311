import { expect, it } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";

function mistakesIn(entry) {
  try {
    resolveSite(settingsFrom({ pages: { "/own": entry } }));
    return [];
  } catch (error) {
    return error.mistakes.map(({ key, problem }) => `${key.slice(2).join(" ")}: ${problem.en}`);
  }
}

const [capture, hero] = [{ type: "capture" }, { type: "hero" }];

it.each([
  ["/capture", [capture, { type: "slider" }], /^sections 1 type: There is no section "slider"/],
  ["/capture", [{ type: "text" }], /^sections: .*\(capture\) holds the headline/],
  ["/capture", [capture, hero], /^sections 1 type: .*\(hero\) opens another kind of page/],
  [
    "/capture",
    [capture, { type: "lead-form" }],
    /\(lead-form\) cannot be on one page with .*\(capture\)/,
  ],
  ["/capture", [capture, { type: "header" }], /\(header\) does not fit here/],
  ["/capture", [{ ...capture, pitch: "popup" }], /^sections 0 pitch: This is fixed/],
  ["/capture", [{ ...capture, needsPlan: "trial" }], /^sections 0 needsPlan: This is fixed/],
  ["/capture", [capture, { type: "text", colour: "red" }], /^sections 1 colour: There is no such/],
  ["/capture", [capture, { type: "questions", count: "0" }], /^sections 1 count: .* 1 to 20/],
  ["/de", [hero, { type: "why-now" }], /\(why-now\) is not written in German/],
  ["/de", [hero, { type: "faq", about: "holiday" }], /\(faq\) is not written in German/],
  ["/", [hero, { type: "cases" }, { type: "cases" }], /^sections 2 type: .* on this page already/],
  ["/", [hero, { type: "information-gap" }], /\(information-gap\) works only together with/],
  ["/", [hero, { type: "button", link: "javascript:alert(1)" }], /^sections 1 link: .*https:/],
  ["/", [hero, { type: "button", link: "//example.nl" }], /^sections 1 link: .*https:/],
  ["/", [hero, { type: "button", link: "/\\example.nl" }], /^sections 1 link: .*https:/],
  ["/", [hero, { type: "button", link: "/nope" }], /^sections 1 link: There is no page \/nope/],
  ["/", [hero, { type: "button", link: "/go/gold" }], /^sections 1 link: .*no plan "gold"/],
])("a copy of %s cannot have %j", (from, sections, mistake) => {
  expect(mistakesIn({ from, sections })).toEqual([expect.stringMatching(mistake)]);
});

it.each([
  ["capture.ofer", "Hoi", /has no text capture.ofer/],
  ["nl.capture.offer", "Hoi", /without its language/],
  ["landing.hero.intro", "Hoi", /has no text landing.hero.intro/],
  ["lead-form.optIn", "Hoi", /the same on every page/],
  ["site.risk", "Hoi", /the same on every page/],
  ["capture.offer", "Voor {montly}", /Nothing fills in \{montly\} here. Did you mean \{monthly\}/],
])("a section's text %s cannot be %j", (key, text, mistake) => {
  const mistakes = mistakesIn({
    from: "/capture",
    sections: [{ ...capture, texts: { [key]: text } }],
  });
  expect(mistakes).toEqual([expect.stringMatching(mistake)]);
  expect(mistakes[0]).toContain(`sections 0 texts ${key}:`);
});

it("checks the placeholders of headlines and titles too", () => {
  const ads = [{ when: { utm_term: "a" }, headline: "{{product}}" }];
  expect(mistakesIn({ from: "/", title: "{naam}", ads })).toEqual([
    expect.stringMatching(/^title: Nothing fills in \{naam\}/),
    expect.stringMatching(/^ads 0 headline: .* Did you mean \{product\}/),
  ]);
});
