import { expect, test, vi } from "vitest";
import { testDashboard } from "../../../tests/support/dashboard";
import { openInEditor } from "../../../tests/support/editor";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

async function openEditor(path, written = {}, draft = undefined) {
  const dashboard = await testDashboard(written);
  if (draft) await dashboard.content.save(`page:${path}`, [{ key: [], to: { path, ...draft } }]);
  return { ...dashboard, ...(await openInEditor(dashboard, `page=${path}`)) };
}

test("the editor knows a page that is switched off", async () => {
  const written = { pagesOff: ["/capture"] };
  expect((await openEditor("/capture", written)).start.isOff).toBe(true);
  expect((await openEditor("/zomer", written, { from: "/capture" })).start.isOff).toBe(false);
});

test("a save may be repeated and reversed, and one that clashes changes nothing", async () => {
  const { save, site } = await openEditor("/capture");
  const saved = { page: { headline: "Zomer" }, isUnpublished: true };
  expect(await save("headline", undefined, "Zomer")).toMatchObject(saved);
  expect(await save("headline", undefined, "Zomer")).toMatchObject(saved);
  expect(await save("headline", undefined, "Winter")).toMatchObject(saved);
  expect(site().find("/capture").headline).toBeUndefined();
  expect(await save("headline", "Zomer", undefined)).toMatchObject({
    page: {},
    isUnpublished: false,
  });
  expect(await save("headline", undefined, "Zomer")).toMatchObject(saved);
});

test("a rendering shows unsaved text as text, names mistakes by field, and stores nothing", async () => {
  const { post, content } = await openEditor("/capture");
  const page = { headline: "<b>Zomer</b>", next: "/nergens" };
  const { outline, mistakes } = await post("rendering", { page });
  expect(outline.sections[0].html).toContain("&lt;b&gt;Zomer&lt;/b&gt;");
  expect(mistakes).toEqual([{ key: ["next"], problem: expect.stringContaining("/nergens") }]);
  expect((await content.read("page:/capture")).draft).toBeUndefined();
});

test("what the file sets is locked and wins, except over the ad that is being looked at", async () => {
  const pages = { "/zomer": { from: "/capture", headline: "Uit het bestand" } };
  const { start, post } = await openEditor("/zomer", { pages });
  const shown = async (fields) => (await post("rendering", fields)).outline.sections[0].html;
  expect(start.locked).toEqual(pages["/zomer"]);
  expect(await shown({ page: { headline: "Getypt" } })).toContain("Uit het bestand");
  expect(await shown({ page: {}, ad: { headline: "Senaat" } })).toContain("Senaat");
});

test("a page that was removed takes no more changes, but can be brought back", async () => {
  const { save, content, start } = await openEditor("/zomer", {}, { from: "/capture" });
  await content.save(start.document, [{ key: [], from: start.stored.page }]);
  expect(await save("headline", undefined, "Zomer")).toBe(410);
  expect((await content.read(start.document)).draft).toBeUndefined();
  expect((await save("from", undefined, "/capture")).page).toEqual({ from: "/capture" });
});

test("an unknown page, a malformed change, the settings and an ended login are refused", async () => {
  const { send, post, save, start, endLogin } = await openEditor("/capture");
  expect(await send("/admin/pages/edit?page=/nergens")).toMatchObject({
    status: 404,
    html: expect.stringContaining("There is no page at /nergens"),
  });
  for (const changes of [
    "text",
    [{ key: [] }],
    [{ key: ["__proto__"], to: {} }],
    [{ key: ["title"], to: [null] }],
  ])
    expect(await post("draft", { changes })).toBe(400);
  const changes = JSON.stringify([{ key: ["mode"], to: "live" }]);
  const draft = "/admin/pages/edit/draft?document=";
  expect((await send(`${draft}settings`, { token: start.token, changes })).status).toBe(400);
  expect((await send(draft + start.document, { changes })).status).toBe(403);
  await endLogin();
  expect(await save("headline", undefined, "Zomer")).toBe(303);
});
