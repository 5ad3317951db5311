import { expect, test } from "vitest";
import { testContent } from "../../../../tests/support/content";
import { liveSettings } from "../../../../tests/support/live-settings";
import { testStorage } from "../../../../tests/support/storage";

const name = ["brand", "name"];

async function instance(file = {}, variables = {}) {
  const storage = await testStorage({}, variables);
  return { storage, ...testContent(storage, file) };
}

test("a draft changes nothing until it is published, and then every instance has it", async () => {
  const { storage, content, layers } = await instance();
  const other = testContent(storage);
  expect(await content.read("settings")).toMatchObject({ version: 0, changes: [], locked: {} });

  const { document } = await content.save("settings", [{ key: name, to: "De Vos" }]);
  expect(document.changes).toEqual([{ key: name, to: "De Vos" }]);
  expect((await content.draftSite("settings")).site.settings.brand.name).toBe("De Vos");
  expect(layers.current().settings.brand.name).toBe("De Wolf van Washington");

  const result = await content.publish("settings", document.version);
  expect(result).toEqual({ status: "published", revision: 1 });
  await other.refresh();
  for (const each of [layers, other.layers]) {
    expect(each.current().settings.brand.name).toBe("De Vos");
  }
  expect((await content.read("settings")).changes).toEqual([]);
});

test("saves at the same moment merge by key, and the loser of one key is told", async () => {
  const { storage, content } = await instance();
  const other = testContent(storage).content;
  const results = await Promise.all([
    content.save("settings", [{ key: name, to: "De Vos" }]),
    other.save("settings", [{ key: name, to: "De Das" }]),
    other.save("settings", [{ key: ["company", "name"], to: "Vos B.V." }]),
  ]);
  const [lost, ...more] = results.flatMap(({ conflicts }) => conflicts);
  expect(more).toEqual([]);
  expect((await content.read("settings")).draft).toEqual({
    brand: { name: lost.to === "De Vos" ? "De Das" : "De Vos" },
    company: { name: "Vos B.V." },
  });
});

test("only the version that was reviewed is published", async () => {
  const { content, draft } = await instance();
  const reviewed = await draft("settings", { brand: { name: "De Vos" } });
  await draft("settings", { brand: { name: "De Das" } });
  expect(await content.publish("settings", reviewed.version)).toEqual({ status: "outdated" });
});

test("the file wins a value, and a list as a whole", async () => {
  const file = { company: { name: "Bestand B.V." }, pagesOff: ["/join"], testimonials: [] };
  const { content, layers, publish } = await instance(file);
  await publish("settings", {
    company: { name: "Scherm B.V.", address: "Dam 1" },
    pagesOff: ["/fb2", "/vsl"],
    testimonials: [{ name: "Anna", quote: "Helder" }],
  });
  expect(layers.current().settings).toMatchObject({
    company: { name: "Bestand B.V.", address: "Dam 1" },
    pagesOff: ["/join"],
    testimonials: [{ name: "Anna" }],
  });
  expect((await content.read("settings")).locked).toEqual(file);
});

test("a draft's mistakes are named where they were typed, and the rest of it shows", async () => {
  const { content, draft } = await instance();
  const { version } = await draft("settings", {
    brand: { name: "De Vos" },
    spots: { capacity: "veel" },
    testimonials: [
      { name: "FILL IN a name", quote: "A" },
      { name: "Bo", quote: "B" },
      { name: "C" },
    ],
  });
  const { site, mistakes } = await content.draftSite("settings");
  expect(mistakes.map(({ key }) => key.join(".")).sort()).toEqual([
    "spots.capacity",
    "testimonials.0.name",
    "testimonials.2.quote",
  ]);
  expect(site.settings).toMatchObject({
    brand: { name: "De Vos" },
    testimonials: [{ name: "Bo" }],
  });
  expect(await content.publish("settings", version)).toMatchObject({ status: "refused", mistakes });
});

const hook = { name: "crm", url: "https://crm.test/hook" };

test.each([
  ["brnad", { brnad: { name: "De Vos" } }, /no such setting/],
  ["texts.nl.nothing", { texts: { "nl.nothing": "Hoi" } }, /no such text/],
  ["images.logo", { images: { logo: "../secret.png" } }, /picture/],
  ["tracking.meta.apiUrl", { tracking: { meta: { apiUrl: "https://a.test" } } }, /funnel.yaml/],
  [
    "tracking.tiktok.scriptUrl",
    { tracking: { tiktok: { scriptUrl: "https://a.test/a.js" } } },
    /funnel.yaml/,
  ],
  [
    "destinations.0.secretEnv",
    { destinations: [{ ...hook, secretEnv: "ADMIN_PASSWORD" }] },
    /starts with WEBHOOK_SECRET/,
  ],
  [
    "destinations.0.secretEnv",
    { destinations: [{ ...hook, secretEnv: "WEBHOOK_SECRET_CRM" }] },
    /is not set/,
  ],
])("%s is refused from the dashboard: %j", async (key, body, reason) => {
  const { publish } = await instance({}, { ADMIN_PASSWORD: "a long password" });
  const { mistakes } = await publish("settings", body);
  expect(mistakes.map((mistake) => mistake.key.join("."))).toEqual([key]);
  expect(mistakes[0].problem.en).toMatch(reason);
  expect(mistakes[0].problem.nl).not.toBe(mistakes[0].problem.en);
});

test("live mode is refused until the launch check passes, and cannot be broken after", async () => {
  const { layers, publish } = await instance();
  const blocked = await publish("settings", { mode: "live" });
  expect(blocked.blockers.map(({ topic }) => topic)).toContain("company");
  expect((await publish("settings", liveSettings())).status).toBe("published");
  const broken = await publish("settings", liveSettings({ publicUrl: undefined }));
  expect(broken.blockers.map(({ topic }) => topic)).toEqual(["publicUrl"]);
  expect(layers.current().settings.mode).toBe("live");
});
