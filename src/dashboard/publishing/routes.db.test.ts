import { expect, test, vi } from "vitest";
import { diffTrees } from "~/domain/content/changes";
import { testContent } from "../../../tests/support/content";
import { formIn, testDashboard } from "../../../tests/support/dashboard";
import { liveSettings } from "../../../tests/support/live-settings";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const summer = "page:/zomer";
const page = (more = {}) => ({ path: "/zomer", from: "/capture", headline: "Eerst", ...more });
const priced = (price) => ({ markets: { nl: { plans: { monthly: { price } } } } });

const wordsOf = (html) =>
  html
    .slice(html.indexOf("<main"))
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ");

async function dashboard(file = {}) {
  const made = await testDashboard(file);
  const { content, open } = made;
  async function draft(id, body) {
    return (await content.save(id, diffTrees((await content.read(id)).draft, body))).document;
  }
  const publish = async (id, body) => content.publish(id, (await draft(id, body)).version);
  const review = (id) => open(`/admin/publish?document=${id}`);
  return { ...made, draft, publish, review };
}

test("a new page is reviewed, published once by a double tap, and leads to its ad link", async () => {
  const { draft, review, press, site, content } = await dashboard();
  await draft(summer, page({ headline: "<b>Zomer</b>" }));
  const html = await review(summer);
  expect(wordsOf(html)).toMatch(/This puts \/zomer online.*Headline.*&lt;b&gt;Zomer/);

  const form = formIn(html, "/admin/publish");
  const replies = [await press(form), await press(form)];
  expect(replies.map(({ to }) => to)).toEqual(Array(2).fill("/admin/pages?published=%2Fzomer"));
  expect([site().find("/zomer").headline, (await content.read(summer)).revision]).toEqual([
    "<b>Zomer</b>",
    1,
  ]);
});

test("what was added after the review is shown, and neither published nor discarded", async () => {
  const { draft, review, press, site } = await dashboard();
  await draft(summer, page());
  const html = await review(summer);
  await draft(summer, page({ title: "Van een collega" }));
  for (const path of ["/admin/publish", "/admin/publish/discard"]) {
    const reply = await press(formIn(html, path));
    expect([reply.status, wordsOf(reply.html)]).toEqual([
      409,
      expect.stringMatching(/in the meantime.*Van een collega/),
    ]);
  }
  expect(site().find("/zomer")).toBeUndefined();
});

test("a shorter retention period is not said to be undoable", async () => {
  const { publish, draft, review } = await dashboard();
  await publish("settings", { retention: { leadDays: "365" } });
  await draft("settings", { retention: { leadDays: "3" } });
  const shorter = wordsOf(await review("settings"));
  expect(shorter).toContain("erased for good");
  expect(shorter).not.toContain("always undo");
  await draft("settings", { retention: { leadDays: "730" } });
  expect(wordsOf(await review("settings"))).toContain("always undo");
});

test("a screen shows what another instance published a moment ago", async () => {
  const made = await dashboard();
  await testContent(made).publish("settings", { brand: { name: "De Vos" } });
  expect(await made.open("/admin/history")).toContain("· De Vos</title>");
});

test("settings read in the operator's words, and a webhook's address stays secret", async () => {
  const { publish, draft, review, open } = await dashboard({ brand: { name: "Uit het bestand" } });
  const crm = (path) => ({ destinations: [{ name: "crm", url: `https://hooks.test/${path}` }] });
  await publish("settings", crm("secret-1"));
  await draft("settings", { ...crm("secret-2"), ...priced("45,50"), brand: { name: "De Vos" } });
  const html = await review("settings");
  expect(wordsOf(html)).toMatch(
    /Dutch market › Monthly Price Now: €49 \(standard\) Becomes: €45.50/,
  );
  expect(wordsOf(html)).toMatch(/This changes prices.*another address at hooks.test/);
  expect(wordsOf(html)).toMatch(/De Vos funnel.yaml decides this/);
  const history = [await open("/admin/history"), await open("/admin/history/restore?revision=0")];
  expect([html, ...history].join()).not.toContain("secret-");
});

test("only what differs in a page's sections is listed, by their names", async () => {
  const { draft, review, site } = await dashboard();
  const [first, second, third, fourth, ...rest] = site().find("/").sections;
  await draft("page:/", { sections: [first, second, fourth, third, ...rest.slice(1)] });
  const words = wordsOf(await review("page:/"));
  expect(words.match(/Section ‘[^’]+’ \w+/g)).toEqual([expect.stringMatching(/Removed$/)]);
  expect(words).toMatch(/Sections Order Now: 1\. /);
});

test("mistakes and blockers link to their fields, and the server refuses too", async () => {
  const { draft, review, press, site } = await dashboard();
  await draft("settings", { mode: "live", ...priced("veel") });
  const html = await review("settings");
  expect(html).toContain("field=markets.nl.plans.monthly.price");
  expect(html).toContain("field=company.name");
  expect(html).toMatch(/<button[^>]* disabled=""[^>]*>Publish/);
  expect((await press(formIn(html, "/admin/publish"))).status).toBe(422);
  expect(site().settings.mode).toBe("preview");
});

test("a typed-out price is warned of in the draft that brings it, and not after", async () => {
  const { draft, publish, review } = await dashboard();
  const typed = page({ headline: "Nu voor € 29" });
  await draft(summer, typed);
  expect(wordsOf(await review(summer))).toMatch(/Worth a look.*typed-out/);
  await publish(summer, typed);
  await draft(summer, { ...typed, source: "zomer" });
  expect(wordsOf(await review(summer))).not.toContain("Worth a look");
});

test("restoring says that it changes mode and prices, and then does", async () => {
  const { publish, open, press, site } = await dashboard();
  await publish("settings", priced("39"));
  await publish("settings", liveSettings(priced("45")));
  expect(wordsOf(await open("/admin/history"))).toMatch(/Version 2 .*In effect.*Version 1 /);
  const html = await open("/admin/history/restore?document=settings&revision=1");
  expect(wordsOf(html)).toMatch(/back to preview mode.*This changes prices.*€45 Becomes: €39/);
  const { to } = await press(formIn(html, "/admin/history/restore"));
  expect(wordsOf(await open(to))).toMatch(/Restored\..*Version 3 .*Restored version 1/);
  expect(site().settings).toMatchObject({ mode: "preview", ...priced(3900) });
});

test("a long history comes in pages that leave no version out", async () => {
  const { publish, open } = await dashboard();
  for (let n = 1; n <= 26; n++) await publish(summer, page({ headline: `Kop ${n}` }));
  const first = await open(`/admin/history?document=${summer}`);
  const [, older] = /href="([^"]+)"[^>]*>Older versions/.exec(first);
  const both = first + (await open(older.replaceAll("&amp;", "&")));
  expect(both.match(/>Version \d+</g)).toHaveLength(26);
});

test("the preview shows the draft, with no pixel and no way to send anything", async () => {
  const { draft, send, endLogin } = await dashboard();
  await draft(summer, page({ headline: "Alleen in het concept" }));
  const frame = `/admin/preview/page?document=${summer}&page=/zomer`;
  const { html } = await send(frame);
  expect(html).toContain("Alleen in het concept");
  expect(html.indexOf("<script")).toBe(html.indexOf("<script data-preview"));
  expect(
    [html, (await send(`${frame}&mode=live`)).html].map((each) =>
      each.includes('aria-label="Voorbeeld"'),
    ),
  ).toEqual([true, false]);
  await endLogin();
  expect((await send(frame)).to).toMatch(/^\/admin\/sign-in/);
});

test.each([
  "/admin/publish?document=leads",
  "/admin/history?document=page:zomer",
  "/admin/history/restore?revision=7",
  "/admin/history/restore?revision=-1",
  "/admin/preview?revision=7",
  "/admin/preview/page?page=/nergens",
])("%s is not found", async (address) => {
  expect((await (await dashboard()).send(address)).status).toBe(404);
});

test("a page that is over its byte budget gets a warning, and can still be published", async () => {
  const { draft, review, press, site } = await dashboard();
  await draft(summer, page());
  expect(wordsOf(await review(summer))).not.toContain("weighs");

  // Words that hardly compress.
  const words = (seed) =>
    Array.from({ length: 1200 }, (_, n) =>
      Math.sin(seed + n)
        .toString(36)
        .slice(-7),
    ).join(" ");
  const texts = [0, 2000, 4000].map((n) => ({ type: "text", texts: { "text.body": words(n) } }));
  await draft(summer, page({ sections: [{ type: "capture" }, ...texts] }));
  const html = await review(summer);
  expect(wordsOf(html)).toMatch(/\/zomer weighs [\d.]+ kB, more than the 14 kB/);
  await press(formIn(html, "/admin/publish"));
  expect(site().find("/zomer")).toBeDefined();
});
