import { expect, test, vi } from "vitest";
import { updateRollup } from "~/server/modules/reports";
import { formIn, testDashboard } from "../../../tests/support/dashboard";
import { fromAd, pageView } from "../../../tests/support/history";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const textOf = (html: string) =>
  html.replace(/<style.*?<\/style>|<[^>]+>/gs, " ").replace(/\s+/g, " ");

const setupAddress = "/admin/tests/setup?test=kop";
const kop = { page: "/capture", variants: { a: {}, b: { headline: "Uit het bestand" } } };

async function operator(written = {}) {
  const dashboard = await testDashboard(written);
  const { open, press, content, site } = dashboard;
  const pressOn = async (screen, action, typed = {}) =>
    press(formIn(await open(screen), action), typed);
  const setUp = (typed) => pressOn(setupAddress, "/admin/tests/setup", typed);
  return {
    ...dashboard,
    pressOn,
    setUp,
    create: (typed = {}, page = "/capture") =>
      pressOn(`/admin/tests/new?page=${page}`, "/admin/tests/new", {
        ...{ name: "kop", goal: "lead", headline: "Volg het geld" },
        ...typed,
      }),
    start: async () => pressOn((await setUp({ review: "yes" })).to, "/admin/publish"),
    setup: async () => textOf(await open(setupAddress)),
    draft: async () => (await content.read("experiment:kop")).draft,
    status: () => site().experiments.find(({ name }) => name === "kop")?.status,
  };
}

test("a test with a second headline is a draft until it is started", async () => {
  const { create, start, setup, open, site } = await operator();
  expect(await open("/admin/tests")).toContain("Make your first test");
  const made = await create({ name: " Köp! ", headline: " <b>Volg</b> het geld " });
  expect(made.to).toBe(setupAddress);
  expect(await setup()).toContain("&lt;b&gt;Volg&lt;/b&gt; het geld");
  expect(textOf(await open("/admin/tests"))).toContain("kop /capture · Leads · 2 variants Draft");
  expect(site().experiments).toEqual([]);

  await start();
  const { variants } = site().experimentOn("/capture");
  expect(variants.map(({ page }) => page.headline)).toEqual([undefined, "<b>Volg</b> het geld"]);
  expect(textOf(await open("/admin/tests"))).toContain("2 variants Running");
  expect(textOf(await open("/admin/pages"))).toContain("/capture Test running");
  expect(await open("/admin/tests/new?page=/capture")).toContain("‘kop’ is already running");
});

test("without a second headline the editor opens, and the twin is pointed out", async () => {
  const { create, setup } = await operator();
  expect((await create({ headline: " " })).to).toBe("/admin/pages/edit?test=kop&variant=b");
  expect(await setup()).toContain("This variant is the same as the control");
});

test("only the goals that a page asks for are advised", async () => {
  const { open } = await operator();
  const advised = async (page) =>
    [
      ...(await open(`/admin/tests/new?page=${page}`)).matchAll(/Suits this page.*?value="(\w+)"/g),
    ].map(([, goal]) => goal);
  expect(await advised("/capture")).toEqual(["lead", "trial"]);
  expect(await advised("/offer")).toEqual(["sale", "revenue"]);
  expect(await advised("/privacy")).toEqual([]);
});

test("a wrong name, headline or page is refused by name, and what was typed stays", async () => {
  const { create, send, content } = await operator({ pagesOff: ["/vsl"] });
  await create();
  for (const [typed, refusal] of [
    [{ name: "KOP" }, "already a test called ‘kop’"],
    [{ name: "?!" }, "at most 40 letters"],
    [{ name: "constructor" }, "at most 40 letters"],
    [{ name: "lang", headline: `Volg het geld${"!".repeat(200)}` }, "at most 200 characters"],
  ]) {
    const { status, html } = await create(typed);
    expect([status, textOf(html)]).toEqual([422, expect.stringContaining(refusal)]);
    expect(html).toContain('value="Volg het geld');
  }
  expect(await content.listExperiments()).toHaveLength(1);
  expect((await send("/admin/tests/new?page=/vsl")).html).toContain("/vsl is not published");
  expect((await send("/admin/tests/setup?test=nergens")).status).toBe(404);
});

test("a test has two to six variants, and every button saves the weights", async () => {
  const { create, setUp, setup, draft } = await operator();
  await create();
  expect((await setUp({ remove: "b" })).status).toBe(422);
  await setUp({ add: "yes", "weight.b": "2,0", goal: "sale" });
  expect(await setup()).toMatch(/Variant a Control 25%.*Variant b 50%.*Variant c 25%/);
  for (const _ of "def") await setUp({ add: "yes" });
  expect((await setUp({ add: "yes" })).html).toContain("two to six variants");
  expect((await setUp({ remove: "a" })).status).toBe(422);
  await setUp({ remove: "b", "weight.b": "5" });
  expect(await draft()).toEqual({ page: "/capture", goal: "sale", order: [..."acdef"] });

  for (const weight of ["0", "-1", "veel", "", "1001"]) {
    expect((await setUp({ "weight.c": weight })).html).toContain("variant c a weight from 0.01");
  }
});

test("a double tap adds one variant, and a stale screen keeps a colleague's weight", async () => {
  const { create, open, press, setUp, draft } = await operator();
  await create();
  const form = formIn(await open(setupAddress), "/admin/tests/setup");
  await setUp({ "weight.a": "3" });
  const typed = { add: "yes", "weight.a": "1", "weight.b": "1" };
  await Promise.all([press(form, typed), press(form, typed)]);
  expect(await draft()).toMatchObject({ order: [..."abc"], variants: { a: { weight: 3 } } });
});

test("the outlook follows the page's traffic, and says when there is too little", async () => {
  const { create, setup, see, submit, database, site } = await operator();
  await create();
  expect(await setup()).toContain("no visitors in the past four weeks");
  const visitors = Array.from({ length: 40 }, () => fromAd("spring"));
  await see(visitors[0], pageView("/capture"));
  await updateRollup(database, site());
  expect(await setup()).toContain("Nobody on this page reached");
  for (const visitor of visitors) await see(visitor, pageView("/capture"));
  for (const [at, visitor] of visitors.slice(0, 4).entries()) {
    await submit({ email: `lead${at}@example.nl` }, { visitor, page: "/capture" });
  }
  await updateRollup(database, site());
  expect(await setup()).toMatch(/four weeks 1,120 Become a lead 10% Smallest .* rise \+\d+%/);
});

test("pausing, resuming and ending publish nothing else of the draft", async () => {
  const { create, start, setUp, setup, pressOn, status, site } = await operator();
  await create();
  await start();
  const { fingerprint } = site().experimentOn("/capture");
  await setUp({ "weight.b": "3" });
  expect(await setup()).toContain("That starts a new run");

  const paused = await pressOn(setupAddress, "/admin/tests/pause");
  expect([paused.to, status()]).toEqual([`${setupAddress}&done=testPaused`, "paused"]);
  await pressOn(setupAddress, "/admin/tests/resume");
  expect(site().experimentOn("/capture").fingerprint).toBe(fingerprint);
  await pressOn("/admin/tests/end?test=kop", "/admin/tests/end");
  expect([status(), site().find("/capture").headline]).toEqual(["ended", undefined]);
  expect(await setup()).not.toMatch(/Edit|Resume|Add a variant/);
});

test("a test cannot resume while another runs on its page", async () => {
  const { create, start, pressOn, content, status } = await operator();
  await create();
  await start();
  await pressOn(setupAddress, "/admin/tests/pause");
  await content.publishOnly("experiment:knop", [{ key: [], to: { ...kop, order: ["a", "b"] } }]);
  const refused = await pressOn(setupAddress, "/admin/tests/resume");
  expect([refused.status, status()]).toEqual([409, "paused"]);
  expect(refused.html).toContain("knop");
});

test("publishing a variant shows what changes, and publishes only what was shown", async () => {
  const { create, start, open, press, pressOn, content, site, status } = await operator();
  await create();
  await start();
  const address = "/admin/tests/publish?test=kop&variant=b";
  const html = await open(address);
  expect(textOf(html)).toMatch(/There is no verdict yet.*What changes on \/capture.*Volg het geld/);

  await content.publishOnly("experiment:kop", [
    { key: ["variants", "b", "headline"], to: "Nieuw" },
  ]);
  const stale = await press(formIn(html, "/admin/tests/publish"));
  expect([stale.status, site().find("/capture").headline]).toEqual([409, undefined]);
  expect((await pressOn(address, "/admin/tests/publish")).to).toContain("results?test=kop");
  expect([status(), site().find("/capture").headline]).toEqual(["ended", "Nieuw"]);
});

test("a draft can be removed, and a started test cannot", async () => {
  const { create, start, open, press, pressOn, draft, status } = await operator();
  await create();
  await pressOn(setupAddress, "/admin/tests/remove");
  expect(await draft()).toBeUndefined();
  await create();
  const form = formIn(await open(setupAddress), "/admin/tests/remove");
  expect((await press({ ...form, action: "/admin/tests/pause" })).status).toBe(409);
  await start();
  expect([(await press(form)).status, status()]).toEqual([422, "running"]);
});

test("a test in the file is locked, and can be paused unless the file sets its status", async () => {
  const experiments = { kop, vast: { ...kop, page: "/join", status: "running" } };
  const { open, press, setup, status } = await operator({ experiments });
  expect(await setup()).toMatch(/written in funnel.yaml.*Uit het bestand/);
  expect(await setup()).not.toMatch(/Edit|Add a variant/);
  const form = formIn(await open(setupAddress), "/admin/tests/pause");
  expect((await press({ ...form, action: "/admin/tests/setup" }, { add: "yes" })).status).toBe(409);
  expect((await press(form, { test: "vast" })).html).toContain("experiments.vast.status");
  await press(form);
  expect(status()).toBe("paused");
});
