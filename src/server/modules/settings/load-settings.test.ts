import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import template from "~/cli/funnel-template.yaml?raw";
import { settingsFrom } from "~/domain/settings/schema";
import { resolveSite } from "~/site/resolve-site";
import { builtInTexts } from "~/site/texts";
import { composeSite } from "./compose-site";
import { loadSettingsFile } from "./load-settings";
import { settingsJsonSchema } from "./site-source";

const dir = mkdtempSync(join(tmpdir(), "wolf-settings-"));
const settingsFile = join(dir, "funnel.yaml");
afterAll(() => rmSync(dir, { recursive: true }));

const textKeys = new Map([
  ["nl.capture.heading", "Hoi {who}"],
  ["nl.capture.points.1", ""],
]);

const sourceWith = (texts) => ({ texts, resolveSite });

function load(content, keys = textKeys) {
  writeFileSync(settingsFile, content);
  const file = loadSettingsFile({ settingsFile }, sourceWith(keys));
  return composeSite({ file, published: {} }, sourceWith(keys)).site.settings;
}

test.each(["", "# nothing\n", "---\n", "brand:\nmarkets:\n  nl: ~\npagesOff:\n  -\nmode:\n"])(
  "%j gives the defaults",
  (content) => expect(load(content)).toEqual(settingsFrom({})),
);

const sample =
  "brand:\n  name: Zoë\ncompany:\n  registration: 01234567\nspots:\n  capacity: 1.000\n";
const utf16 = Buffer.from(`\ufeff${sample}`, "utf16le");

test.each([
  ["UTF-8", sample],
  ["a byte order mark", `\ufeff${sample}`],
  ["CRLF", sample.replaceAll("\n", "\r\n")],
  ["CR", sample.replaceAll("\n", "\r")],
  ["UTF-16", utf16],
  ["big-endian UTF-16", Buffer.from(utf16).swap16()],
])("a file saved with %s is read as written", (_, content) => {
  expect(load(content)).toMatchObject({
    brand: { name: "Zoë" },
    company: { registration: "01234567" },
    spots: { capacity: 1000 },
  });
});

test.each([
  "texts:\n  nl.capture.heading: Hoi\n  nl.capture.points.1: Twee",
  "texts:\n  nl:\n    capture:\n      heading: Hoi\n      points:\n        -\n        - Twee",
  "texts:\n  nl.capture:\n    heading: Hoi\n    points.1: Twee",
])("texts can be dotted or nested: %j", (content) => {
  expect(load(content).texts).toEqual({
    "nl.capture.heading": "Hoi",
    "nl.capture.points.1": "Twee",
  });
});

test("a replaced text may use its own placeholders and the global ones", () => {
  const { texts } = load("texts:\n  nl.capture.heading: Voor {who}, {monthly} bij {product}");
  expect(texts["nl.capture.heading"]).toBe("Voor {who}, {monthly} bij {product}");
});

test("every built-in text is accepted as its own replacement", () => {
  const texts = Object.fromEntries([...builtInTexts].filter(([, text]) => text.trim()));
  const loaded = load(JSON.stringify({ texts }), builtInTexts);
  expect(Object.keys(loaded.texts)).toEqual(Object.keys(texts));
});

test.each(["49,00", "€ 49", "€\u00a049,-"])(
  "%s and a Dutch date survive a Windows editor",
  (price) => {
    const lines = [
      "\ufeffmarkets:",
      " fr:",
      "  plans:",
      "   monthly:",
      `    price: ${price}`,
      "    endsAt: 31-12-2026",
    ];
    expect(load(lines.join("\r\n")).markets.fr.plans.monthly).toMatchObject({
      price: 4900,
      endsAt: Date.parse("2026-12-31T22:59:59.999Z"),
    });
  },
);

test("a group or list that is written twice is joined", () => {
  const settings = load(
    "mode:\npagesOff: [/join]\nmarkets:\n  de:\n    vatRate: 19\n" +
      "mode: live\npagesOff: [/fb2]\nmarkets:\n  de:\n    enabled: false",
  );
  expect(settings).toMatchObject({
    mode: "live",
    pagesOff: ["/join", "/fb2"],
    markets: { de: { vatRate: 19, enabled: false } },
  });
});

test("an alias repeats a group", () => {
  const { markets } = load("markets:\n  nl: &off\n    enabled: nee\n  de: *off");
  expect(markets.de.enabled).toBe(false);
});

test.each([
  [Buffer.from(sample, "latin1"), /line 2: this is not UTF-8/],
  ["brand:\n\tname: Wolf", /line 2: .* a tab/],
  ["brand:\n\u00a0\u00a0name: Wolf", /line 2: .* non-breaking spaces/],
  ["mode: live\n\nmode: preview", /line 3, mode: this key is also on line 1/],
  ["brand:\n  name:\u00a0Wolf", /line 2: .* non-breaking spaces/],
  ["```yaml\nmode: live\n```", /line 1: a line with ```/],
  ["mode:live", /line 1: expected keys/],
  ["brand:\n  name: Wolf: de echte", /line 2: .* double quotes/],
  ["brand:\n  name: Wolf #1 van Nederland", /line 2: #1 van Nederland would be dropped/],
  ["brand:\n  colors:\n    accent: #ff6b35", /line 3: .* Write accent: "#ff6b35"/],
  ["brand:\n  colors:\n    dark: #20A # paars", /line 3: .* Write dark: "#20A"/],
  ["brand:\n  name: {product}", /line 2, brand.name: expected one value/],
  ["brand:\n  name: *Wolf*", /line 2, brand.name: .* between quotes/],
  ["markets:\n nl:\n  plans:\n   montly:\n    price: 49", /line 4, .* Did you mean "monthly"/],
  ["markets:\n nl:\n  plans:\n   jaar:\n    price: 49", /line 4, .*jaar.interval: .* needed/],
  ["markets:\n nl:\n  plans:\n   Jaar:\n    price: 49", /line 4, .*Jaar: .* lower-case/],
  ["markets:\n nl:\n  plans:\n   jaar:\n    pirce: 49", /line 5, .* Did you mean "price"/],
  ["brand: Wolf", /line 1, brand: expected keys/],
  [
    "pagesOff:\n  - /join\n  - /joon",
    /line 3, pagesOff.1: expected one of \/, \/en, .*found "\/joon"/,
  ],
  ["pagesOff: /join", /line 1, pagesOff: expected a list/],
  ["mode: live\n---\nmode: preview", /line 2: a second document/],
  ["texts:\n  nl.capture.haeding: Hoi", /line 2, .* Did you mean "nl.capture.heading"/],
  ["texts:\n  nl.capture.heading: A\n  nl:\n    capture.heading: B", /line 4, .* also on line 2/],
  ["company:\n  name: A\ncompany:\n  name: B", /line 4, company.name: .* also on line 2/],
  ["company:\n  name: A\ncompany: B", /line 3, company: expected keys/],
  ["publicUrl: FILL IN the address", /line 1, publicUrl: replace "FILL IN the address"/],
  ["texts:\n  nl.capture.heading: Bij {prodcut}", /line 2, .*{prodcut}.* mean "{product}"/],
  ["texts:\n  nl.capture.heading: Bij {{ product }}", /line 2, .* mean "{product}"/],
  ["texts:\n  nl.capture.points.1: Hoi {who}", /line 2, .*nothing fills in {who}/],
  ["videos:\n  vsl: https://www.youtube.com/@wolf", /line 2, videos.vsl: .* one video/],
  ["videos:\n  main: https://vimeo.com/wolf", /line 2, videos.main: .* one video/],
  ["claims:\n  market2024:\n    value: 0", /line 3, .* above zero/],
  ["claims:\n  market2024:\n    value: -5%", /line 3, .* above zero/],
  ["challenge:\n  case2:\n    sliderMax: 10.050", /line 3, .* whole hundreds/],
])("%j is refused with its line and cause", (content, message) => {
  expect(() => load(content)).toThrow(message);
});

test("every mistake is reported at once, in the file's order", () => {
  const content = `publicurl: https://example.nl
markets:
  nl:
    plans:
      monthly:
        price: veel
        chekout: https://example.nl
destinations:
  - name: make
compnay:
`;
  expect(() => load(content)).toThrow(
    new RegExp(
      [
        'funnel.yaml, line 1, publicurl: there is no such key. Did you mean "publicUrl"',
        'line 6, markets.nl.plans.monthly.price: expected a price .* but found "veel"',
        'line 7, markets.nl.plans.monthly.chekout: .* Did you mean "checkout"',
        "line 9, destinations.0.url: this key is needed here.$",
      ].join(".*\n.*"),
    ),
  );
});

test("a file named by FUNNEL_CONFIG must exist", () => {
  expect(() =>
    loadSettingsFile({ settingsFile: join(dir, "gone.yaml") }, sourceWith(textKeys)),
  ).toThrow(/FUNNEL_CONFIG names .*gone.yaml/);
});

test("the file that init writes changes nothing, and its examples are valid", () => {
  expect(load(template, builtInTexts)).toEqual(settingsFrom({}));
  const settings = load(template.replace(/^( *)# (?!yaml-language)/gm, "$1"), builtInTexts);
  expect(settings.markets.nl.plans.monthly.nextCheckout).toMatch(/plan_next/);
  expect(settings.destinations[0].flows).toEqual(["capture", "capture_fb"]);
  expect(Object.keys(settings.texts)).toHaveLength(1);
});

function keyNames({ properties = {}, items }) {
  const own = Object.entries(properties).flatMap(([name, shape]) => [name, ...keyNames(shape)]);
  return items ? keyNames(items) : own;
}

test("the file that init writes and the reference both name every key", () => {
  const reference = readFileSync("docs/reference/settings.md", "utf8");
  const names = [...new Set(keyNames(settingsJsonSchema(sourceWith(textKeys))))];
  expect(names).toContain("disclosureDate");
  expect(names.filter((name) => !new RegExp(`\\s${name}:`).test(template))).toEqual([]);
  expect(names.filter((name) => !new RegExp(`\\b${name}[\`:.]`).test(reference))).toEqual([]);
});

test("editors are offered the site's pages for pagesOff", () => {
  const { examples } = settingsJsonSchema(sourceWith(textKeys)).properties.pagesOff.items;
  expect(examples).toEqual(resolveSite(settingsFrom({})).allPages.map(({ path }) => path));
});
