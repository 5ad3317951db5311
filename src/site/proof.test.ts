import { describe, expect, test, vi } from "vitest";
import { liveSettings } from "../../tests/support/live-settings";
import { pageHtml, pageText, textIn } from "../../tests/support/page-text";
import { daysAgo, testTestimonials, testTrades } from "../../tests/support/proof";
import { sampleTrade } from "../../tests/support/sample-trade";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const proven = liveSettings({ trades: testTrades(), testimonials: testTestimonials() });
const section = (settings, id, path = "/") =>
  new RegExp(`<section id="${id}".*?</section>`, "s").exec(pageHtml(settings, path))?.[0] ?? "";
const risk = "Resultaten uit het verleden";

function disclosed(days, rest = {}) {
  const trade = sampleTrade("TEST", { source: "Testregister", performance: undefined, ...rest });
  const dates = { date: daysAgo(days + 5), disclosureDate: daysAgo(days) };
  return liveSettings({ trades: [{ ...trade, transaction: { ...trade.transaction, ...dates } }] });
}

const paths = [
  ...["/", "/en", "/fr", "/de", "/capture", "/capture-fb", "/join", "/start-ig", "/welcome"],
  ...["/questionnaire-fb", "/offer", "/bestdeal", "/vakantiegeld", "/vsl", "/fb2"],
];

test.each(paths)("%s shows the operator's proof, and none without it", (path) => {
  expect(pageText(proven, path)).toMatch(/(?=.*Alex Q\. Testerson)(?=.*Tester 1)/);
  expect(pageHtml(liveSettings(), path)).not.toMatch(/id="(trades|testimonials|proof)"/);
});

test.each(["/", "/en", "/capture", "/welcome", "/offer"])("a preview of %s makes none up", (path) =>
  expect(pageHtml({}, path)).not.toMatch(/id="(trades|testimonials|proof)"/),
);

describe("the latest trades", () => {
  test("come newest disclosure first, a loss as plainly as a gain", () => {
    const text = textIn(section(proven, "trades"));
    expect(text.match(/NORD|KOPR|ZENT|ALTA/g)).toEqual(["NORD", "KOPR", "ZENT"]);
    expect(text).toMatch(new RegExp(`\\+12,4%.*−8,3%.*${risk}`));
    expect(section(proven, "trades")).not.toContain("<svg");
  });

  test.each([
    ["/", /Aankoop.*\$ 1\.000\.001 – \$ 5\.000\.000.*Senaat · op naam van partner.*Deelverkoop/],
    ["/en", /Purchase.*\$1,000,001 – \$5,000,000.*Senate · held by spouse.*Partial sale/],
    ["/fr", /Achat.*1 000 001 \$ – 5 000 000 \$.*Sénat.*Vente partielle/],
    ["/de", /Kauf.*1\.000\.001 \$ – 5\.000\.000 \$.*Senat.*Teilverkauf/],
  ])("are translated on %s", (path, words) =>
    expect(textIn(section(proven, "trades", path))).toMatch(words),
  );

  test("link a web address, and put any other source in a footnote as text", () => {
    expect(section(proven, "trades")).toMatch(/<a href="https:\/\/filings\.test[^>]*noopener/);
    const html = pageHtml(disclosed(1, { source: "javascript:alert(1)" }), "/");
    expect(html).toContain("<li>javascript:alert(1)</li>");
    expect(html).not.toMatch(/href="javascript|<b>Mining/);
  });

  test("leave out one without a source or with a date to come", () => {
    for (const settings of [disclosed(1, { source: undefined }), disclosed(-2)]) {
      expect(pageText(settings, "/")).not.toContain("TEST");
    }
  });

  test("need no figures, here or behind the access code", () => {
    expect(textIn(section(disclosed(1), "trades"))).not.toMatch(/%|Resultaten/);
    expect(pageText(disclosed(1), "/marketing")).toMatch(/TEST.*Testregister/);
  });

  test.each(["live", "preview"])("show nowhere before their disclosure, in %s", (mode) => {
    const early = disclosed(-2, { source: "Toekomstregister" });
    for (const path of [...paths, "/marketing"]) {
      expect(pageText({ ...early, mode }, path), path).not.toContain("Toekomstregister");
    }
    const linkToSample = (days) =>
      pageHtml(disclosed(days), "/marketing").includes('href="#signals"');
    expect([linkToSample(0), linkToSample(-2)]).toEqual([true, false]);
  });

  test("give no colour to the price after a sale", () => {
    const html = section(disclosed(1, { performance: { priceChangeSinceTrade: 20 } }), "trades");
    expect(html).toContain("+20%");
    expect(html).not.toContain("text-gain");
  });
});

describe("the hero's alert", () => {
  test.each(["live", "preview"])(
    "is the newest trade in %s, with nothing of the example",
    (mode) => {
      const html = section({ ...proven, mode }, "hero");
      expect(textIn(html)).toMatch(new RegExp(`Alex Q\\. Testerson.*NORD.*${risk}.*Bron filings`));
      expect(textIn(html)).not.toMatch(/mijnbouw|Voorbeeld ·|Zo ziet|5,09|7,53/);
    },
  );

  test.each([
    [0, "Nieuwe melding"],
    [6, "Nieuwe melding"],
    [9, "Openbare melding"],
  ])("%i days after its disclosure says %s", (days, label) =>
    expect(textIn(section(disclosed(days), "hero"))).toContain(label),
  );
});

test.each(["/", "/capture"])(
  "a testimonial that names a return has the risk line on %s",
  (path) => {
    const said = (quote) =>
      pageText(liveSettings({ testimonials: [{ quote, name: "Tester" }] }), path).split(
        "Tester",
      )[1];
    expect(said("Ik maakte 40% winst.")).toMatch(new RegExp(`^ ${risk}`));
    expect(said("Helder uitgelegd.")).not.toMatch(new RegExp(`^ ${risk}`));
  },
);
