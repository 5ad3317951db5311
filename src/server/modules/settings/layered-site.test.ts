import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { siteSource } from "~/cli/site-source";
import { readEnvironment } from "~/server/platform/environment";
import { liveSettings } from "../../../../tests/support/live-settings";
import { layerSite } from "./layered-site";
import { printSite } from "./print-site";
import { parseSettingsFile, settingsFileOf } from "./settings-file";

const fileWith = (yaml) => parseSettingsFile("funnel.yaml", yaml, siteSource);

function start(file, published) {
  const read = typeof file === "string" ? fileWith(file) : settingsFileOf(file);
  const layers = layerSite({ file: read, published }, siteSource, readEnvironment({}));
  const problems = { raise: vi.fn(), clear: vi.fn() };
  layers.reportTo(problems);
  const raised = () => problems.raise.mock.calls.map(([kind]) => kind);
  return { ...layers, raised, mode: () => layers.current().settings.mode };
}

const yearly = "markets: { nl: { plans: { yearly: { interval: year, price: 399 } } } }";
const summer = { pages: { "/zomer": { from: "/capture", next: "/go/yearly" } } };

test("a file that is only valid with what is published starts", () => {
  const published = {
    ...liveSettings({ mode: undefined }),
    pages: { "/zomer": { from: "/join" } },
  };
  const { current } = start("mode: live\npagesOff: [/zomer]", published);
  expect(current().settings.mode).toBe("live");
  expect([current().find("/zomer"), current().findAny("/zomer").path]).toEqual([
    undefined,
    "/zomer",
  ]);
});

test("a file that takes away what a published page uses is refused while running", () => {
  const { useFile, current } = start(yearly, summer);
  expect(() => useFile(fileWith("mode: preview"))).toThrow(/dashboard first.*pages.\/zomer.next/s);
  expect(current().find("/zomer").form.next.path).toBe("/go/yearly");
});

test("at a start that value is left out instead, and it returns with the plan", () => {
  const { useFile, current, raised } = start("", summer);
  expect(current().find("/zomer").form.next.path).toBe("/");
  expect(raised()).toEqual(["publishedLeftOut"]);
  useFile(fileWith(yearly));
  expect(current().find("/zomer").form.next.path).toBe("/go/yearly");
});

test("a published destination whose secret has gone gets nothing", () => {
  const destinations = [{ name: "crm", url: "https://crm.test", secretEnv: "WEBHOOK_SECRET_CRM" }];
  expect(start("", { destinations }).current().settings.destinations).toEqual([]);
});

test("live mode from the dashboard that is blocked at a start is held back, loudly", () => {
  const { mode, raised, useFile } = start("", liveSettings({ publicUrl: undefined }));
  expect([mode(), raised()]).toEqual(["preview", ["liveHeldBack"]]);
  useFile(fileWith("publicUrl: https://www.wolf.test"));
  expect(mode()).toBe("live");
  expect(() => useFile(fileWith("brand:"))).toThrow(/published in the dashboard.*publicUrl/s);
  expect(mode()).toBe("live");
});

test("live mode from the file that is blocked stops the start", () => {
  expect(() => start("mode: live", { brand: { name: "De Vos" } })).toThrow(/cannot go live yet/);
});

test("the mode line may go once the dashboard says live too", () => {
  const { useFile, usePublished, mode } = start("mode: live", liveSettings({ mode: undefined }));
  expect(() => useFile(fileWith("brand:"))).toThrow(/no longer says "mode: live"/);
  usePublished(liveSettings());
  useFile(fileWith("brand:"));
  expect(mode()).toBe("live");
});

test("a text may use the price of an own plan from the other layer", () => {
  const texts = { "nl.lead-form.optIn": "Voor {yearly}" };
  expect(start(yearly, { texts }).leftOut()).toEqual([]);
  expect(start("", { texts }).leftOut()).toMatchObject([{ key: ["texts", "nl.lead-form.optIn"] }]);
});

test("a section's texts can be nested in the file, and its mistakes have their line", () => {
  const page = (texts) =>
    `pages:\n  /capture:\n    sections:\n      - type: capture\n        pitch: trial\n        texts:\n          capture:\n            ${texts}`;
  const [section] = fileWith(page("offer: Hoi")).values.pages["/capture"].sections;
  expect(section).toEqual({ type: "capture", pitch: "trial", texts: { "capture.offer": "Hoi" } });
  expect(() => start(page("ofer: Hoi"), {})).toThrow(/line 8, pages.\/capture.sections.0.texts/);
  expect(() => start("pages:\n  /zomer:\n    hedline: Hoi", {})).toThrow(/line 3.*"headline"/);
  expect(() => start("pages:\n  /admin/x:\n    from: /join", {})).toThrow(/line 2.*reserved/);
});

test("any text is printed so that it reads back the same", () => {
  const pieces = [
    "\n",
    "\r",
    "\t",
    " ",
    "\u00a0",
    "```",
    "#1",
    ": ",
    "- ",
    "*",
    "~",
    "null",
    "é",
    "\\",
    '"',
    "'",
    "{",
    "007",
    "\u2028",
    "\0",
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((all) => all.join(""));
  fc.assert(
    fc.property(text, (quote) => {
      const values = { brand: { name: quote }, testimonials: [{ quote }], pagesOff: [quote] };
      expect(fileWith(printSite(values)).values).toEqual(values);
    }),
  );
});
