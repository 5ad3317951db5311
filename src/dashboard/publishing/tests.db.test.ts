import { expect, test, vi } from "vitest";
import { diffTrees } from "~/domain/content/changes";
import { formIn, testDashboard } from "../../../tests/support/dashboard";

vi.mock("virtual:browser-manifest", () => ({ default: undefined }));

const [summer, id] = ["page:/zomer", "experiment:kop"];
const page = { path: "/zomer", from: "/capture", headline: "Zomer" };
const withB = (b) => ({ page: "/zomer", goal: "sale", order: ["a", "b"], variants: { b } });
const kop = withB({ headline: "<i>Winter</i>", weight: 3 });

const wordsOf = (html) =>
  html
    .slice(html.indexOf("<main"))
    .replace(/<[^>]+>/g, " ")
    .replace(/\s+/g, " ");

async function dashboard(test) {
  const made = await testDashboard();
  const { content, open } = made;
  async function draft(name, body) {
    return (await content.save(name, diffTrees((await content.read(name)).draft, body))).document;
  }
  const publish = async (name, body) => content.publish(name, (await draft(name, body)).version);
  async function review(name, body) {
    await draft(name, body);
    return open(`/admin/publish?document=${name}`);
  }
  await publish(summer, page);
  if (test) await publish(id, test);
  return { ...made, draft, publish, review };
}

test("a new test is reviewed in words, started, and leads to its results", async () => {
  const { review, press, site } = await dashboard();
  const html = await review(id, kop);
  expect(wordsOf(html)).toMatch(
    /This starts the test ‘kop’.*Goal .*Sales.*a: 25% b: 75%.*Variant a \(control\).*As the page is now.*Variant b Headline Now: Zomer Becomes: &lt;i&gt;Winter.*Start test/,
  );
  const { to } = await press(formIn(html, "/admin/publish"));
  expect(to).toMatch(/^\/admin\/tests\/results\?test=kop/);
  expect(site().experimentOn("/zomer").name).toBe("kop");
});

test.each([
  ["a variant", id, withB({ headline: "Lente", weight: 3 }), true],
  ["a weight", id, withB({ headline: "<i>Winter</i>" }), true],
  ["the page", summer, { ...page, title: "Anders" }, true],
  ["the page's address", summer, { ...page, path: "/herfst", formerly: ["/zomer"] }, false],
  ["the status", id, { ...kop, status: "paused" }, false],
  ["a setting", "settings", { brand: { name: "De Vos" } }, false],
])("the review of a change to %s tells whether a new run starts", async (_, name, body, isNew) => {
  const { review } = await dashboard(kop);
  const words = wordsOf(await review(name, body));
  expect(words).toContain("What changes");
  expect(words.includes("This starts a new run of the test ‘kop’")).toBe(isNew);
});

test("a variant that differs in nothing is pointed out", async () => {
  const { review } = await dashboard();
  expect(wordsOf(await review(id, withB(undefined)))).toContain(
    "Variant b is the same as the control",
  );
});

test("a variant's mistake leads to its editor, and removing the page names the test", async () => {
  const { review } = await dashboard(kop);
  const html = await review(id, withB({ next: "/weg" }));
  expect(wordsOf(html)).toMatch(/Test kop › Variant b › After the form There is no page \/weg/);
  expect(html).toContain("/admin/pages/edit?test=kop&amp;variant=b");
  expect(wordsOf(await review(summer, undefined))).toContain(
    "The test &quot;kop&quot; needs a page at /zomer",
  );
});

test("each variant of a draft has its preview", async () => {
  const { draft, open } = await dashboard();
  await draft(id, withB({ headline: "Winter" }));
  const frame = (query) => open(`/admin/preview/page?document=${id}${query}`);
  expect(await frame("&variant=b")).toMatch(/<h1[^>]*>(<[^>]+>)*Winter/);
  expect(await frame("")).toMatch(/<h1[^>]*>(<[^>]+>)*Zomer/);
  expect(await open(`/admin/preview?document=${id}&variant=z`)).toContain("has no variant z");
});

test("a test's history names what changed", async () => {
  const { publish, open } = await dashboard(kop);
  await publish(id, withB({ headline: "Lente", weight: 3 }));
  await publish(id, { ...withB({ headline: "Lente", weight: 3 }), status: "paused" });
  expect(wordsOf(await open(`/admin/history?document=${id}`))).toMatch(
    /Test kop.*Version 3.*Paused.*Version 2.*Variant b.*Version 1.*Made the test/,
  );
});
