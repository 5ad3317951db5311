import { expect, test } from "vitest";
import { usedPictures } from "~/server/modules/pictures";
import { testContent } from "../../../../tests/support/content";
import { testStorage } from "../../../../tests/support/storage";

const [summer, id] = ["page:/zomer", "experiment:kop"];
const page = { path: "/zomer", from: "/capture", headline: "Zomer", title: "Titel" };
const b = { headline: "Winter", weight: "3", without: ["title"] };
const kop = { page: "/zomer", goal: "lead", order: ["a", "b"], variants: { b } };

async function instance(file = {}) {
  const storage = await testStorage();
  const made = testContent(storage, file);
  return { ...made, storage, site: () => made.layers.current() };
}

async function withTest() {
  const made = await instance();
  await made.publish(summer, page);
  await made.publish(id, kop);
  return made;
}

const setStatus = (content, to) => content.publishOnly(id, [{ key: ["status"], to }]);
const keysOf = ({ mistakes }) => mistakes.map(({ key }) => key.join("."));

test("a test starts when it is published, alike on every instance, and can be restored", async () => {
  const { storage, content, draft, publish, site } = await instance();
  await publish(summer, page);
  await draft(id, kop);
  expect(site().experiments).toEqual([]);
  expect((await content.listExperiments()).map((each) => each.id)).toEqual([id]);
  expect((await content.listPages()).map((each) => each.id)).toEqual([summer]);

  await publish(id, kop);
  const { fingerprint } = site().experimentOn("/zomer");
  const other = testContent(storage);
  await other.refresh();
  expect(other.layers.current().experimentOn("/zomer").fingerprint).toBe(fingerprint);

  await publish(id, { ...kop, variants: { b: { headline: "Lente" } } });
  expect(site().experimentOn("/zomer").fingerprint).not.toBe(fingerprint);
  await content.restore(id, 1, 2);
  expect(site().experimentOn("/zomer").fingerprint).toBe(fingerprint);
});

test("a pause publishes nothing of the draft", async () => {
  const { content, draft, site } = await withTest();
  const { fingerprint } = site().experimentOn("/zomer");
  await draft(id, { ...kop, goal: "sale" });
  await setStatus(content, "paused");
  expect(site().experimentOn("/zomer")).toBeUndefined();
  await setStatus(content, "running");
  expect(site().experimentOn("/zomer").fingerprint).toBe(fingerprint);
  expect((await content.read(id)).draft.goal).toBe("sale");
});

test("a second test on a page is refused, but its variants can be seen", async () => {
  const { content, publish, site } = await withTest();
  const refusal = await publish("experiment:knop", kop);
  expect(refusal.mistakes[0].problem.en).toMatch(/knop and kop cannot both run on \/zomer/);
  expect(site().experimentOn("/zomer").name).toBe("kop");
  const [drafted] = (await content.draftSite("experiment:knop")).site.experiments;
  expect(drafted.variants[1].page.headline).toBe("Winter");
});

test("a page cannot be removed until its test has ended", async () => {
  const { content, publish, site } = await withTest();
  const refusal = await publish(summer, undefined);
  expect(keysOf(refusal)).toEqual(["experiments.kop.page"]);
  expect(refusal.mistakes[0].problem.nl).toMatch(/De test "kop" heeft een pagina op \/zomer nodig/);
  await setStatus(content, "ended");
  expect((await publish(summer, undefined)).status).toBe("published");
  expect(site().find("/zomer")).toBeUndefined();
});

test("a published variant becomes the page, once, and the page's draft keeps its work", async () => {
  const { content, draft, site } = await withTest();
  const { fingerprint } = site().experimentOn("/zomer");
  await draft(summer, { ...page, description: "Nog niet af" });
  const results = await Promise.all([1, 2].map(() => content.publishVariant("kop", "b")));
  expect(results).toEqual(Array(2).fill({ status: "published", revision: 2 }));

  const { published, changes } = await content.read(summer);
  expect(published).toEqual({ path: "/zomer", from: "/capture", headline: "Winter" });
  expect(changes).toEqual([{ key: ["description"], to: "Nog niet af" }]);
  expect(site().experiments[0]).toMatchObject({ status: "ended", fingerprint });
  expect((await content.read(id)).changes).toEqual([]);

  // The control is still the page as it was.
  await content.publishVariant("kop", "a");
  expect((await content.read(summer)).published).toEqual(page);
});

test("a variant of a built-in page is not undone by the draft that waited there", async () => {
  const { content, draft, publish } = await instance();
  await publish(id, { ...kop, page: "/capture" });
  await draft("page:/capture", { path: "/capture", source: "nieuw" });
  await content.publishVariant("kop", "b");
  expect((await content.read("page:/capture")).draft).toEqual({
    path: "/capture",
    headline: "Winter",
    source: "nieuw",
  });
});

test("a variant that is not there is refused", async () => {
  const { content } = await withTest();
  expect(keysOf(await content.publishVariant("kop", "c"))).toEqual(["experiments.kop.variants.c"]);
});

test.each([
  ["pages./capture.headline", { pages: { "/capture": { headline: "Vast" } } }, {}],
  ["experiments.kop.status", {}, { status: "running" }],
])("where the file locks %s, nothing is published and the way is told", async (key, file, more) => {
  const experiments = { kop: { ...kop, page: "/capture", ...more } };
  const { content, site } = await instance({ ...file, experiments });
  const refusal = await content.publishVariant("kop", "b");
  expect(keysOf(refusal)).toEqual([key]);
  expect(refusal.mistakes[0].problem.en).toMatch(/funnel.yaml.*variant b.*status: ended/);
  expect(site().experimentOn("/capture")).toBeDefined();
  expect(await content.listPages()).toEqual([]);
});

test("a test in the file is listed and can be won, and the file can then drop it", async () => {
  const experiments = { kop: { ...kop, page: "/capture" } };
  const { storage, content, site } = await instance({ experiments });
  expect(await content.listExperiments()).toMatchObject([{ id, locked: experiments.kop }]);
  expect((await content.read("settings")).locked).toEqual({});
  await content.publishVariant("kop", "b");
  expect([site().find("/capture").headline, site().experiments[0].status]).toEqual([
    "Winter",
    "ended",
  ]);

  const { layers, refresh } = testContent(storage);
  await refresh();
  expect([layers.current().experiments, layers.leftOut()]).toEqual([[], []]);
});

test("a saved file that breaks a test, its own or a published one, leaves the site as it was", async () => {
  const file = { pages: { "/zomer": { from: "/capture" } } };
  const { publish, useFile, site } = await instance(file);
  await publish(id, kop);
  const before = site();
  expect(() => useFile({})).toThrow("experiments.kop.page");
  expect(() => useFile({ ...file, experiments: { knop: kop } })).toThrow("cannot both run");
  const wrong = { ...kop, page: "/", variants: { b: { next: "/weg" } } };
  expect(() => useFile({ ...file, experiments: { knop: wrong } })).toThrow(
    "experiments.knop.variants.b.next",
  );
  expect(site()).toBe(before);
});

test("a variant's picture counts as in use, and cannot be published once it is gone", async () => {
  const picture = "upload:3fa9c2d1e0b7a6f45c81-1600x900.jpg";
  const { storage, publish, site } = await withTest();
  const refusal = await publish(id, { ...kop, variants: { b: { picture } } });
  expect(keysOf(refusal)).toEqual(["experiments.kop.variants.b.picture"]);
  expect(refusal.mistakes[0].problem.en).toMatch(/has been deleted/);
  expect(await usedPictures(storage.database.read, site().settings)).toContain(picture);
});
