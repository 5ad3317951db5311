import { expect, test } from "vitest";
import { testContent } from "../../../../tests/support/content";
import { liveSettings } from "../../../../tests/support/live-settings";
import { testStorage } from "../../../../tests/support/storage";

const summer = "page:/zomer";
const page = (more = {}) => ({ path: "/zomer", from: "/capture", headline: "Eerst", ...more });
const priced = (price) => ({ markets: { nl: { plans: { monthly: { price } } } } });
const yearly = { markets: { nl: { plans: { yearly: { interval: "year", price: "399" } } } } };

async function instance(file = {}) {
  const storage = await testStorage();
  const made = testContent(storage, file);
  const restore = async (id, number) =>
    made.content.restore(id, number, (await made.content.read(id)).revision);
  return { storage, ...made, restore, find: (path) => made.layers.current().find(path) };
}

test("undoing a headline brings back no old price or mode", async () => {
  const { layers, publish, restore, find, content } = await instance();
  await publish("settings", priced("39"));
  await publish(summer, page());
  await publish("settings", liveSettings(priced("45")));
  await publish(summer, page({ headline: "Daarna" }));

  expect(await restore(summer, 1)).toEqual({ status: "published", revision: 3 });
  expect(find("/zomer").headline).toBe("Eerst");
  expect(layers.current().settings).toMatchObject({ mode: "live", ...priced(4500) });
  const revisions = await content.listRevisions(summer, 3, 2);
  expect(revisions).toMatchObject([{ number: 3, restoredFrom: 1 }, { number: 2 }]);
});

test("the first publish can be undone too", async () => {
  const { publish, restore, find } = await instance();
  await publish("page:/capture", { headline: "Anders" });
  await restore("page:/capture", 0);
  expect(find("/capture").headline).toBeUndefined();
});

test("restoring keeps the work that waits in the draft", async () => {
  const { publish, draft, restore, content } = await instance();
  await publish(summer, page());
  await publish(summer, page({ headline: "Daarna" }));
  await draft(summer, page({ headline: "Daarna", title: "Nog niet af" }));
  await restore(summer, 1);
  expect(await content.read(summer)).toMatchObject({
    published: page(),
    changes: [{ key: ["title"], to: "Nog niet af" }],
  });
});

test("a restore that was reviewed against an older revision is not made", async () => {
  const { publish, content } = await instance();
  for (const headline of ["Een", "Twee", "Drie"]) await publish(summer, page({ headline }));
  expect(await content.restore(summer, 1, 2)).toEqual({ status: "outdated" });
});

test("a removed page stays listed, and comes back", async () => {
  const { publish, restore, find, content } = await instance();
  await publish(summer, page());
  await publish(summer, undefined);
  expect(find("/zomer")).toBeUndefined();
  expect(await content.listPages()).toMatchObject([{ id: summer, published: undefined }]);
  await restore(summer, 1);
  expect(find("/zomer").headline).toBe("Eerst");
});

test("going back to before a rename keeps the newer address working", async () => {
  const { publish, restore, layers } = await instance();
  await publish(summer, page());
  await publish(summer, page({ path: "/herfst", formerly: ["/zomer"] }));
  await restore(summer, 1);
  expect(layers.current().presentPath("/herfst")).toBe("/zomer");
});

test("an address of another document, or of the file, is refused by name", async () => {
  const { publish } = await instance({ pages: { "/winter": { from: "/capture" } } });
  await publish("page:/herfst", page({ path: "/herfst" }));
  for (const path of ["/herfst", "/winter"]) {
    const { mistakes } = await publish(summer, page({ path }));
    expect(mistakes[0].problem.en).toContain(`already a page at ${path}`);
  }
});

test("discarding spares a draft that someone has added to since", async () => {
  const { draft, content } = await instance();
  const seen = await draft(summer, page());
  const newer = await draft(summer, page({ title: "Van een collega" }));
  expect(await content.discard(summer, seen.version)).toBe(false);
  expect(await content.discard(summer, newer.version)).toBe(true);
  expect(await content.listPages()).toEqual([]);
});

test("the mode can be published alone, past a draft with mistakes", async () => {
  const { publish, draft, content, layers } = await instance();
  await publish("settings", liveSettings());
  await draft("settings", liveSettings(priced("veel")));
  await content.publishOnly("settings", [{ key: ["mode"], to: "preview" }]);
  expect(layers.current().settings.mode).toBe("preview");
  expect((await content.read("settings")).changes).toMatchObject([{ to: "veel" }]);
});

test("of two publishes that exclude each other, on two instances, exactly one is made", async () => {
  const { storage, publish, draft, content } = await instance();
  const other = testContent(storage);
  await publish("settings", yearly);
  const withoutPlan = await draft("settings", undefined);
  const usingPlan = await draft(summer, page({ next: "/go/yearly" }));
  const results = await Promise.all([
    content.publish("settings", withoutPlan.version),
    other.content.publish(summer, usingPlan.version),
  ]);
  expect(results.map(({ status }) => status).sort()).toEqual(["published", "refused"]);
  await other.refresh();
  expect(other.layers.leftOut()).toEqual([]);
});

test("pages that a changed file has broken are served without the fault, and mended one by one", async () => {
  const { storage, publish } = await instance(yearly);
  const broken = ["/zomer", "/herfst"];
  for (const path of broken) await publish(`page:${path}`, page({ path, next: "/go/yearly" }));

  const later = testContent(storage);
  await later.refresh();
  expect(later.layers.current().find("/zomer").headline).toBe("Eerst");
  expect((await later.content.draftSite(summer)).mistakes).toMatchObject([
    { key: ["pages", "/zomer", "next"] },
  ]);
  for (const path of broken) {
    expect((await later.publish(`page:${path}`, page({ path }))).status).toBe("published");
  }
  expect(later.layers.leftOut()).toEqual([]);
});

test("an instance whose file does not fit keeps its site, and says so", async () => {
  const { storage, publish } = await instance();
  await publish("settings", yearly);
  const other = testContent(storage);
  await other.refresh();
  const selling = { pages: { "/jaar": { from: "/capture", next: "/go/yearly" } } };
  other.useFile(selling);

  await publish("settings", { brand: { name: "De Vos" } });
  await other.refresh();
  expect(other.layers.current().find("/jaar")).toBeDefined();
  expect(await storage.problems.read()).toMatchObject([{ kind: "publishRefused" }]);

  other.useFile({});
  await other.refresh();
  expect(other.layers.current().settings.brand.name).toBe("De Vos");
});
