import { describe, expect, it, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { outlinePage, renderPage, sectionKinds } from "~/site/render/render-page";
import { resolveSite } from "~/site/resolve-site";
import { liveSettings } from "../../../tests/support/live-settings";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

function contextOf(entry, settings = {}) {
  const site = resolveSite(settingsFrom({ ...settings, pages: { "/own": entry } }));
  return {
    site,
    page: site.find("/own"),
    origin: "",
    now: 0,
    counts: { entries: 0 },
    pixelIds: {},
  };
}

describe("an outline", () => {
  it("holds each section as a visitor gets it, and says why one has no HTML", () => {
    const context = contextOf({ from: "/" }, liveSettings({ claims: undefined }));
    const { sections } = outlinePage(context);
    const byType = Object.fromEntries(sections.map((section) => [section.data.type, section]));
    expect(sections.map(({ data }) => data)).toEqual(context.page.sections);
    expect(renderPage(context)).toContain(byType["how-it-works"].html);
    expect(byType["exit-popup"].note.en).toMatch(/about to leave/);
    expect(sections.filter(({ html, note }) => !html === !note)).toEqual([]);
  });

  it("lists the texts in reading order, with what they fall back to", () => {
    const sections = [{ type: "capture", texts: { "capture.offer": "Van mij" } }];
    const texts = { "nl.capture.formHeading": "Van de site" };
    const outline = outlinePage(
      contextOf({ from: "/capture", headline: "Kop", sections }, { texts }),
    );
    const [capture] = outline.sections;
    expect(capture.html).toMatch(/Kop.*Van mij.*Van de site/s);
    expect(capture.texts.slice(1, 4)).toMatchObject([
      { key: "capture.heading", standard: "Exclusieve Toegang", isHeadline: true, isVisible: true },
      { key: "capture.offer", standard: expect.stringContaining("{trial}") },
      { key: "capture.formHeading", standard: "Van de site" },
    ]);
    const byKey = Object.fromEntries(capture.texts.map((text) => [text.key, text]));
    expect(byKey["lead-form.emailHint"]).toMatchObject({
      isVisible: false,
      placeholders: ["email"],
    });
    expect(byKey["lead-form.optIn"]).toBeUndefined();
    expect(outline.form).toEqual({ source: "capture_page", next: "/", canLeadOn: true });
  });

  it("gives a headline of two parts as one", () => {
    const { standard } = outlinePage(contextOf({ from: "/", headline: "Kop", title: "Titel" }));
    expect(standard.headline).toBe("Zie wat Washington\nkoopt en verkoopt.");
    expect(standard.title).not.toBe("Titel");
  });

  it("offers only texts that an entry may set", () => {
    const { pages } = resolveSite(settingsFrom({}));
    for (const path of new Map(
      pages.map((page) => [JSON.stringify(page.sections), page.path]),
    ).values()) {
      const sections = outlinePage(contextOf({ from: path })).sections.map(({ data, texts }) => ({
        ...data,
        texts: Object.fromEntries(texts.map(({ key, standard }) => [key, standard || "Tekst"])),
      }));
      expect(() => renderPage(contextOf({ from: path, sections })), path).not.toThrow();
    }
  }, 180_000);
});

describe("the kinds of section", () => {
  const kindsOf = (from) =>
    Object.fromEntries(sectionKinds(contextOf({ from })).map((kind) => [kind.type, kind]));

  it("are those of the page's language", () => {
    const about = (from) => kindsOf(from).faq.options[0].choices.map(({ value }) => value);
    expect(about("/de")).toEqual(["membership", "support"]);
    expect(about("/")).toHaveLength(5);
    expect(kindsOf("/de")["why-now"]).toBeUndefined();
    expect(kindsOf("/de").header.options.map(({ name }) => name)).toEqual(["menu"]);
  });

  it("require the headline, and the form that buttons lead to", () => {
    const required = Object.values(kindsOf("/fb2")).filter(({ isRequired }) => isRequired);
    expect(required.map(({ type, initial }) => [type, initial])).toEqual([
      ["front-page", undefined],
      ["signup", undefined],
    ]);
  });
});
