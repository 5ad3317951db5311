import { expect, test, vi } from "vitest";
import { testDashboard } from "../../../tests/support/dashboard";
import { openInEditor } from "../../../tests/support/editor";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const id = "experiment:kop";
const pages = { "/zomer": { from: "/capture", headline: "Zomer", title: "Titel" } };

async function editVariant() {
  const dashboard = await testDashboard({ pages });
  const { content } = dashboard;
  const entry = { page: "/zomer", order: ["a", "b", "c"], variants: { b: { weight: 2 } } };
  await content.save(id, [{ key: [], to: entry }]);
  return {
    ...dashboard,
    ...(await openInEditor(dashboard, "test=kop&variant=b")),
    stored: async () => (await content.read(id)).draft.variants,
  };
}

test("a variant opens as its page, and stores only how it differs", async () => {
  const { start, save, stored, content } = await editVariant();
  expect(start).toMatchObject({ path: "/zomer", variant: { name: "b", isStarted: false } });
  expect([start.stored.page, start.locked]).toEqual([{ headline: "Zomer", title: "Titel" }, {}]);
  expect(start.standard.headline).toBeUndefined();

  await save("headline", "Zomer", "Winter");
  expect((await save("title", "Titel", undefined)).page).toEqual({ headline: "Winter" });
  expect(await stored()).toEqual({ b: { weight: 2, headline: "Winter", without: ["title"] } });
  await save("headline", "Winter", "Zomer");
  await save("title", undefined, "Titel");
  expect(await stored()).toEqual({ b: { weight: 2 } });
  expect((await content.readPage("/zomer")).draft).toBeUndefined();
});

test("a changed variant still knows the page's own texts, to go back to", async () => {
  const editor = await editVariant();
  await editor.save("headline", "Zomer", "Winter");
  const { start } = await openInEditor(editor, "test=kop&variant=b");
  expect([start.stored.page.headline, start.variant.original.headline]).toEqual([
    "Winter",
    "Zomer",
  ]);
});

test("saves that arrive together are merged, and one that clashes changes nothing", async () => {
  const { save, stored } = await editVariant();
  await Promise.all([save("headline", "Zomer", "Winter"), save("next", undefined, "/vsl")]);
  expect((await save("headline", "Zomer", "Herfst")).page.headline).toBe("Winter");
  expect(await stored()).toEqual({ b: { weight: 2, headline: "Winter", next: "/vsl" } });
});

test("a rendering shows the variant over what the file sets, with its own mistakes", async () => {
  const { post, content } = await editVariant();
  await content.save(id, [{ key: ["variants", "c", "next"], to: "/elders" }]);
  const { outline, mistakes } = await post("rendering", {
    page: { headline: "Winter", next: "/nergens" },
  });
  expect(outline.sections[0].html).toContain("Winter");
  expect(mistakes).toEqual([{ key: ["next"], problem: expect.stringContaining("/nergens") }]);
});

test("the editor knows of a started test, on its variants and on the page itself", async () => {
  const editor = await editVariant();
  const startOf = async (query) => (await openInEditor(editor, query)).start;
  expect((await startOf("page=/zomer")).test).toBeUndefined();
  await editor.content.publish(id, (await editor.content.read(id)).version);
  expect((await startOf("page=/zomer")).test).toBe("kop");
  expect((await startOf("test=kop&variant=b")).variant.isStarted).toBe(true);
});

test("a variant that was removed takes no more changes", async () => {
  const { save, stored, content, send } = await editVariant();
  await content.save(id, [
    { key: ["order"], from: ["a", "b", "c"], to: ["a", "c"] },
    { key: ["variants", "b"], from: { weight: 2 } },
  ]);
  expect(await save("headline", "Zomer", "Winter")).toBe(410);
  expect(await stored()).toBeUndefined();
  expect(await send("/admin/pages/edit?test=kop&variant=b")).toMatchObject({
    status: 404,
    html: expect.stringContaining("no variant b"),
  });
});
