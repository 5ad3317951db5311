import { describe, expect, it, vi } from "vitest";
import { planIds } from "~/domain/catalogue/plans";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { liveSettings } from "../../../tests/support/live-settings";
import { renderPage } from "./render-page";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

function render(entry, { path = "/own", ...settings } = {}, extras = {}) {
  const site = resolveSite(
    settingsFrom({ ...settings, pages: { "/own": entry, ...settings.pages } }),
  );
  const context = { site, origin: "", now: Date.parse("2026-06-01"), counts: { entries: 0 } };
  const html = renderPage({ ...context, pixelIds: {}, page: site.find(path), ...extras });
  return html.replace(/<style>.*?<\/style>/s, "");
}

const mainOf = (html) => /<main.*<\/main>/s.exec(html)[0];
const wordsOf = (html) => html.replace(/<[^>]*>/g, "").trim();
const headlineOf = (html) => wordsOf(/<h1.*?<\/h1>/s.exec(html)[0]);
const onCapture = (...sections) => ({
  from: "/capture",
  sections: [{ type: "capture" }, ...sections],
});
const risk = /Resultaten uit het verleden/g;
const unsourced = liveSettings({ claims: undefined });
const closed = (ids) =>
  liveSettings({
    markets: {
      nl: {
        plans: Object.fromEntries(
          ids.map((id) => [id, { endsAt: "01-01-2020", nextCheckout: undefined }]),
        ),
      },
    },
  });

describe("a headline", () => {
  const picture = `upload:${"a".repeat(20)}-1600x900.jpg`;
  // A completion's heading waits for a script, as it depends on the visitor's entry.
  const pages = resolveSite(settingsFrom({})).pages.filter(
    ({ role }) => role !== "challenge-completion",
  );
  const openings = new Map(pages.map((page) => [JSON.stringify(page.sections), page.path]));

  it.each([...openings.values()])("has its second line in the accent colour on %s", (from) => {
    const html = render({ from, headline: "\n Zij kopen. \r\n\nJij <weet>\nhet. " });
    expect(/<h1.*?<\/h1>/s.exec(html)[0]).toContain(
      'Zij kopen. <span class="block text-emphasis">Jij &lt;weet&gt; het.</span>',
    );
    expect(/<head>.*?<script/s.exec(html)?.[0] ?? "").not.toContain("kopen.\n");
  });

  it.each([...openings.values()])("takes the place of that of %s, with its picture", (from) => {
    const entry = { from, headline: "Kop van {product}", picture };
    for (const access of [undefined, { status: "admitted" }]) {
      const html = render(entry, { brand: { name: "<Wolf>" } }, { access });
      expect(headlineOf(html)).toBe("Kop van &lt;Wolf&gt;");
      expect(html.match(/<h1/g)).toHaveLength(1);
      expect(mainOf(html)).toContain("<img");
    }
  });

  it("gives way to ours while it needs a claim without a source", () => {
    const html = render({ from: "/", headline: "Wel {return2024}" }, unsourced);
    expect(headlineOf(html)).toBe("Zie wat Washington koopt en verkoopt.");
  });

  it("does not hide that an offer has closed", () => {
    const entry = { from: "/bestdeal", headline: "Nu levenslang" };
    expect(render(entry, closed(planIds))).not.toContain("Nu levenslang");
  });
});

describe("a section's own texts", () => {
  it("win over the site's, in that section and on that page alone", () => {
    const own = { type: "text", texts: { "text.heading": "Eigen kop" } };
    const texts = { "nl.text.heading": "Kop van de site" };
    expect(render(onCapture(own, { type: "text" }), { texts })).toMatch(
      /Eigen kop.*Kop van de site/s,
    );
    const sections = [{ type: "capture", texts: { "capture.offer": "Alleen hier" } }];
    expect(render({ from: "/capture", sections }, { path: "/capture" })).not.toContain(
      "Alleen hier",
    );
  });

  it("withdraw the rest of our example", () => {
    const cases = (texts) => render(onCapture({ type: "cases", texts }));
    expect(cases({})).toMatch(/militair/);
    expect(cases({ "landing.cases.items.case1.role": "T. Tester" })).not.toMatch(/militair/);
  });

  it("lose only the lines that need something withheld", () => {
    const texts = { "points.list": "- Eerst\n\n- {members} leden\n- Voor {monthly}" };
    const points = render(onCapture({ type: "points", texts }), unsourced).match(
      /<li class="flex gap-4.*?<\/li>/g,
    );
    expect(points.map(wordsOf)).toEqual(["Eerst", expect.stringMatching(/^Voor €\s49$/)]);
  });

  it("show as many questions as they have, or as are asked for", () => {
    const texts = {
      "questions.items.0.question": "Waarom?",
      "questions.items.0.answer": "Daarom.",
    };
    const shown = (options) =>
      render(onCapture({ type: "questions", ...options })).match(/<details/g).length;
    expect([{}, { texts }, { texts, count: "2" }, { count: 9 }].map(shown)).toEqual([3, 1, 2, 3]);
  });

  it("stay text", () => {
    const text = '</script><img src=x onerror="alert(1)">$&';
    const entry = {
      ...onCapture({ type: "text", texts: { "text.body": text } }),
      ...{ headline: text, title: text, description: text },
    };
    expect(render(entry)).not.toContain("<img");
  });
});

describe("the risk line", () => {
  it.each([
    [{ from: "/capture", headline: "Haal 40% in een jaar" }],
    [{ from: "/challenge", headline: "Eén politicus haalde {return2024}" }],
    [onCapture({ type: "text", texts: { "text.body": "Zij maakte € 8.000 winst." } })],
    [onCapture({ type: "timeline", texts: { "landing.timeline.heading": "Op naar {case1}" } })],
    [onCapture({ type: "performers", texts: { "landing.performers.heading": "Tot 149%" } })],
  ])("stands once beside the return in %j", (entry) => {
    expect(mainOf(render(entry)).match(risk)).toHaveLength(1);
  });

  it("comes with a return in the site's texts, and in a link preview", () => {
    const texts = { "nl.capture.offer": "Gemiddeld 30 procent per jaar" };
    expect(mainOf(render({ from: "/capture" }))).not.toMatch(risk);
    expect(mainOf(render({ from: "/capture" }, { texts }))).toMatch(risk);
    expect(render({ from: "/capture", title: "84% in 2024" })).toMatch(
      /og:description" content="[^"]*Resultaten uit/,
    );
  });

  it("can be reworded, but not taken away", () => {
    const withLine = (line) =>
      mainOf(render({ from: "/capture-fb" }, { texts: { "nl.site.risk": line } }));
    expect(withLine("Je kunt al je geld verliezen.")).not.toMatch(risk);
    expect(withLine(".")).toMatch(risk);
  });
});

describe("a button", () => {
  const buttonOf = (link, settings) =>
    /data-section="button".*?href="([^"]*)".*?<\/section>/s.exec(
      render(onCapture({ type: "button", link }), settings),
    );

  it.each([
    [undefined, "#signup-form"],
    ["/VSL/?a=1", "/vsl?a=1"],
    ["/old", "/new"],
    ["mailto:a@example.nl", "mailto:a@example.nl"],
    ["https://example.nl/a", "https://example.nl/a"],
  ])("with the link %s leads to %s", (link, href) => {
    expect(buttonOf(link, { pages: { "/new": { from: "/", formerly: ["/old"] } } })[1]).toBe(href);
  });

  it("to a trial says what that renews at", () => {
    expect(buttonOf("/go/trial")[0]).toMatch(/Na 7 dagen €\s59 per maand/);
  });

  it("folds away with its page or its plan", () => {
    expect(buttonOf("/vsl", { pagesOff: ["/vsl"] })).toBeNull();
    expect(buttonOf("/go/lifetime", closed(["lifetime"]))).toBeNull();
  });
});

describe("a form's next step", () => {
  it.each([
    ["/go/trial", true],
    ["/go/monthly", false],
    ["/vsl", false],
    ["/en", false],
  ])("%s keeps the promised trial: %s", (next, isPromised) => {
    expect(render({ from: "/capture", next }).includes("7 dagen gratis")).toBe(isPromised);
  });

  it("is promised as the video only while it is one", () => {
    const pages = { "/video": { from: "/vsl" } };
    expect(render({ from: "/fb2", next: "/video" }, { pages })).toContain("gratis uitleg");
    expect(render({ from: "/fb2", next: "/offer" })).not.toContain("gratis uitleg");
  });

  it("is not promised by a form that has none", () => {
    const entry = { from: "/", sections: [{ type: "hero" }, { type: "lead-form" }] };
    expect(render(entry)).not.toContain("doorgestuurd");
  });
});

describe("a copy", () => {
  it("is nobody's translation", () => {
    expect(render({ from: "/" }, { path: "/" }).match(/rel="alternate"/g)).toHaveLength(4);
    expect(render({ from: "/" })).not.toContain('rel="alternate"');
  });

  it("of the challenge invites friends to itself once ours are off", () => {
    const pagesOff = ["/challenge", "/challenge-fb", "/challengefb"];
    const html = render({ from: "/challenge" }, { path: "/own/completion", pagesOff });
    expect(html).toContain('"address":"/own"');
  });

  it("gets no links of its original, even when that is switched off", () => {
    const html = render({ from: "/support" }, { path: "/", pagesOff: ["/support"] });
    expect(html).not.toContain("/own");
  });
});
