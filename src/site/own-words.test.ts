import { describe, expect, it, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { liveSettings } from "../../tests/support/live-settings";
import { pageHtml, pageText, textIn } from "../../tests/support/page-text";
import { renderPage } from "./render/render-page";
import { resolveSite } from "./resolve-site";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const risk = /Resultaten uit het verleden/;
const onCapture = (section) => ({
  pages: { "/own": { from: "/capture", sections: [{ type: "capture" }, section] } },
});

describe("an example testimonial", () => {
  it.each(["testimonials.exampleLabel", "testimonials.examples.0.quote"])(
    "keeps its %s out of a page's hands",
    (key) => {
      const settings = onCapture({ type: "testimonials", texts: { [key]: "Echt waar" } });
      expect(() => resolveSite(settingsFrom(settings))).toThrow(/same on every page/);
    },
  );

  it("stays marked in a preview and hidden when live, however it is reworded", () => {
    const texts = {
      "nl.testimonials.exampleLabel": "Geverifieerd lid",
      "nl.testimonials.examples.0.quote": "Echt waar",
    };
    const settings = { ...onCapture({ type: "testimonials" }), texts };
    expect(pageText(settings, "/own")).toMatch(/Voorbeeld, geen echte ervaring[^“]*“Echt waar”/);
    expect(pageText(liveSettings(settings), "/own")).not.toMatch(/Echt waar|Geverifieerd/);
  });
});

describe("the risk line", () => {
  it.each([
    ["/challenge", "nl.quiz.bonus.label"],
    ["/welcome", "nl.welcome.offer.text"],
  ])("waits on %s for the step that shows %s", (path, key) => {
    const html = pageHtml({ texts: { [key]: "Haal 80% rendement" } }, path);
    expect(textIn(html)).not.toMatch(risk);
    expect(html).toContain('"stepsQuoteReturn":true');
  });

  it("stands on a step that has none of its own", () => {
    const texts = { "nl.survey.next": "Op naar 80% rendement" };
    expect(pageText({}, "/questionnaire-fb")).not.toMatch(risk);
    expect(pageText({ texts }, "/questionnaire-fb").split(risk)).toHaveLength(2);
  });

  it("comes with a return that the site's texts put in a link preview", () => {
    const site = resolveSite(settingsFrom({ texts: { "nl.capture.meta.title": "80% rendement" } }));
    const visit = { origin: "", now: 0, counts: { entries: 0 }, pixelIds: {} };
    expect(renderPage({ ...visit, site, page: site.find("/capture") })).toMatch(
      /og:description" content="[^"]*Resultaten uit/,
    );
  });

  it("comes with a return under a testimonial's name", () => {
    const testimonials = [{ language: "nl", quote: "Top", name: "T.", detail: "80% rendement" }];
    expect(pageText({ testimonials }, "/capture")).toMatch(risk);
    expect(pageText({ testimonials, ...onCapture({ type: "testimonials" }) }, "/own")).toMatch(
      risk,
    );
  });

  it.each([
    { type: "checkbox", label: "Ja, ik wil 80% rendement" },
    { type: "choice", label: "Je doel", options: ["Leren", "80% rendement"] },
  ])("comes with a return in the field %j", (field) => {
    const pages = { "/own": { from: "/capture", fields: [{ name: "goal", ...field }] } };
    expect(pageText({ pages }, "/own")).toMatch(risk);
  });
});

it("no form or button leads to the thanks for a purchase that was not made", () => {
  const { path } = resolveSite(settingsFrom({})).pages.find(({ role }) => role === "thank-you");
  const pages = { "/dank": { from: path }, "/own": { from: "/capture", next: "/dank" } };
  for (const settings of [{ pages }, onCapture({ type: "button", link: path })]) {
    expect(() => resolveSite(settingsFrom(settings))).toThrow(/has not bought anything/);
  }
});

it.each(["why-now", "flow-diagram"])("%s goes with the holiday offer on any page", (type) => {
  const markets = { nl: { plans: { holiday: { enabled: false } } } };
  const withSection = (settings) =>
    pageText(liveSettings({ ...onCapture({ type }), ...settings }), "/own");
  const plain = pageText(liveSettings(), "/capture");
  expect(withSection({})).not.toBe(plain);
  expect(withSection({ markets })).toBe(plain);
});
