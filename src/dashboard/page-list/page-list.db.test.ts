import { expect, test, vi } from "vitest";
import { formIn, testDashboard } from "../../../tests/support/dashboard";
import { fromAd, pageView } from "../../../tests/support/history";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const textOf = (html: string) =>
  html.replace(/<style.*?<\/style>|<[^>]+>/gs, " ").replace(/\s+/g, " ");

async function operator(written = {}) {
  const dashboard = await testDashboard(written);
  const { open, press, content } = dashboard;
  const options = (page) => open(`/admin/pages/options?page=${page}`);
  return {
    ...dashboard,
    options,
    async create(address, fields = {}) {
      const form = formIn(await open("/admin/pages/new"), "/admin/pages/new");
      return press(form, { from: "/capture", address, ...fields });
    },
    rename: async (page, address) =>
      press(formIn(await options(page), "/admin/pages/rename"), { address }),
    async publish(path) {
      const { id, version } = await content.readPage(path);
      expect(await content.publish(id, version)).toMatchObject({ status: "published" });
    },
  };
}

test("the list gives each page's visitors and conversion", async () => {
  const { see, submit, open } = await operator();
  const visitors = Array.from({ length: 4 }, () => fromAd("spring"));
  for (const visitor of visitors) await see(visitor, pageView("/capture"), pageView("/capture"));
  await see(visitors[0], pageView("/"));
  await submit({}, { visitor: visitors[0], page: "/capture" });
  const list = textOf(await open("/admin/pages"));
  expect(list).toContain("/capture Signup page · Dutch 4 25% (1) 0");
  expect(list).toContain("/ Landing page · Dutch 1 – 0");
  expect(textOf(await open("/admin/pages?q=VAKANTIE"))).not.toContain("/capture");
});

test.each(["zomer-actie", " /Zomer  Actie/ ", "https://example.nl/zömer-actie?utm_source=fb"])(
  "a page made at %j is a draft until it is published, and then has its ad link",
  async (typed) => {
    const { create, publish, site, open } = await operator();
    const made = await create(typed, { headline: " <b>Zomer</b> " });
    expect(made.to).toBe("/admin/pages/edit?page=%2Fzomer-actie");
    expect(site().find("/zomer-actie")).toBeUndefined();
    expect(await open("/admin/pages")).toContain("&lt;b&gt;Zomer&lt;/b&gt;");

    await publish("/zomer-actie");
    expect(site().find("/zomer-actie")).toMatchObject({
      headline: "<b>Zomer</b>",
      form: { source: "zomer-actie" },
    });
    expect(await open("/admin/pages?published=/zomer-actie")).toContain(
      "http://localhost/zomer-actie?utm_source=facebook",
    );
  },
);

test("an address that is reserved or taken is refused by name, and the headline stays", async () => {
  const { create, content } = await operator({
    pages: { "/herfst": { from: "/capture", formerly: ["/oud"] } },
  });
  await create("/concept");
  for (const [address, refusal] of Object.entries({
    "/admin/x": "/admin is reserved",
    "/Capture": "/capture is already the address",
    "/concept": "/concept is already the address",
    "/oud": "/oud is a former address of /herfst",
    "/a.b": "is not a valid address",
    " ": "Give the page an address",
  })) {
    const { status, html } = await create(address, { headline: "Mijn kop" });
    expect([status, html.includes(refusal)], address).toEqual([422, true]);
    expect(html).toContain('value="Mijn kop"');
  }
  expect(await content.listPages()).toHaveLength(1);
});

test("a copy has the changes of its original, and does not follow later ones", async () => {
  const { create, publish, content, site } = await operator({
    pages: { "/join": { title: "From the file" } },
  });
  await content.save("page:/join", [{ key: ["headline"], to: "Drafted" }]);
  await create("/een", { from: "/join" });
  await create("/twee", { from: "/een" });
  await content.save("page:/een", [{ key: ["headline"], from: "Drafted", to: "Later" }]);
  await publish("/twee");
  expect(site().find("/twee")).toMatchObject({
    language: "en",
    title: "From the file",
    headline: "Drafted",
    form: { source: "twee" },
  });
});

test("every published address of a renamed page leads to it, and it can take one back", async () => {
  const { create, rename, publish, site } = await operator();
  await create("/tikfout");
  await rename("/tikfout", "/een");
  await publish("/een");
  await rename("/een", "/nooit");
  expect((await rename("/een", "/twee")).to).toMatch(/^\/admin\/publish/);
  await publish("/twee");
  expect(site().find("/twee").formerly).toEqual(["/een"]);
  expect((await rename("/twee", "/join")).html).toContain("/join is already the address");
  await rename("/twee", "/een");
  await publish("/een");
  expect([site().presentPath("/twee"), site().presentPath("/een")]).toEqual(["/een", "/een"]);
});

test("a page goes only once its removal is published, and not over a newer draft", async () => {
  const { create, publish, options, press, content, site, open } = await operator();
  await create("/zomer");
  await publish("/zomer");
  const outdated = formIn(await options("/zomer"), "/admin/pages/remove");
  await content.save("page:/zomer", [{ key: ["title"], to: "A colleague's work" }]);
  expect((await press(outdated)).status).toBe(409);

  await press(formIn(await options("/zomer"), "/admin/pages/remove"));
  expect(site().find("/zomer")).toBeDefined();
  expect(textOf(await open("/admin/pages"))).toContain("/zomer To be removed");
  await publish("/zomer");
  expect(site().find("/zomer")).toBeUndefined();
  expect(textOf(await open("/admin/pages"))).toContain("Removed pages /zomer Restore");
});

test("built-in pages and pages of the file say why they keep their address", async () => {
  const { options, send } = await operator({ pages: { "/quiz": { from: "/challenge" } } });
  expect(await options("/capture")).toContain("A built-in page keeps its address");
  expect(await options("/quiz")).toContain("written in funnel.yaml");
  expect(await options("/quiz/completion")).toContain("belongs to the quiz");
  expect((await send("/admin/pages/options?page=/nergens")).status).toBe(404);
});
