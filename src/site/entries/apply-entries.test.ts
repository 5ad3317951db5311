import { describe, expect, it } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { problemWithAddress } from "~/domain/site/address";
import { resolveSite } from "~/site/resolve-site";

const siteWith = (pages, settings = {}) => resolveSite(settingsFrom({ pages, ...settings }));

function mistakesIn(pages) {
  try {
    siteWith(pages);
    return [];
  } catch (error) {
    return error.mistakes.map(({ key, problem }) => `${key.slice(1).join(" ")}: ${problem.en}`);
  }
}

describe("a page of the operator's", () => {
  it("is its original, but for what its entry says", () => {
    const fields = [{ name: "city", label: "Woonplaats", required: "true" }];
    const entry = { from: "/capture", headline: "Zomer", source: "zomer", next: "/go/trial" };
    expect(siteWith({ "/zomer": { ...entry, fields } }).find("/zomer")).toMatchObject({
      from: "/capture",
      headline: "Zomer",
      funnel: "capture",
      sells: ["trial"],
      form: {
        source: "zomer",
        flow: "capture",
        next: { path: "/go/trial" },
        fields: [{ name: "city", required: true }],
      },
    });
  });

  it("follows a page of their own, but not a change to a built-in one", () => {
    const site = siteWith({
      "/c": { from: "/b" },
      "/b": { from: "/capture", title: "B", formerly: ["/old"] },
      "/capture": { headline: "Alleen hier" },
    });
    const headlines = site.pages.filter(({ headline }) => headline).map(({ path }) => path);
    expect(headlines).toEqual(["/capture"]);
    expect(site.find("/c")).toMatchObject({ title: "B", formerly: undefined });
  });

  it("is followed to its new address by forms, copies and pagesOff", () => {
    const pages = {
      "/new": { from: "/vsl", formerly: ["/old"] },
      "/form": { from: "/capture", next: "/old" },
      "/copy": { from: "/old" },
    };
    const site = siteWith(pages, { pagesOff: ["/old"] });
    expect(site.presentPath("/old")).toBe("/new");
    expect(site.find("/form").form.next.path).toBe("/new");
    expect(site.find("/copy").from).toBe("/new");
    expect(site.find("/new")).toBeUndefined();
  });

  it("takes a challenge's completion along, through a rename and into a further copy", () => {
    const site = siteWith({
      "/win/completion": { headline: "Gelukt" },
      "/again": { from: "/win" },
      "/win": { from: "/challenge", formerly: ["/quiz"] },
    });
    expect(site.find("/win/completion")).toMatchObject({ partOf: "/win", headline: "Gelukt" });
    expect(site.find("/again/completion").partOf).toBe("/again");
    expect(site.presentPath("/quiz/completion")).toBe("/win/completion");
  });

  it.each([
    [{ "/a": {} }, /^\/a from: \/a is no built-in page/],
    [{ "/a": { from: "/nope" } }, /^\/a from: There is no page \/nope/],
    [{ "/a": { from: "/a" } }, /^\/a from: .* copy of itself/],
    [{ "/a": { from: "/b" }, "/b": { from: "/a" } }, /^\/b from: .* copy of itself/],
    [{ "/admin/x": { from: "/" } }, /\/admin is reserved/],
    [{ "/Zomer": { from: "/" } }, /"\/Zomer" is not a valid address/],
    [{ "/vsl": { from: "/" } }, /^\/vsl from: .* built-in page/],
    [{ "/vsl": { formerly: ["/a"] } }, /^\/vsl formerly: Only a page of your own/],
    [{ "/a": { from: "/", formerly: ["/vsl"] } }, /^\/a formerly 0: \/vsl is already/],
    [{ "/a": { from: "/capture", next: "/nope" } }, /^\/a next: There is no page \/nope/],
    [{ "/a": { from: "/capture", next: "https://x.test" } }, /^\/a next: There is no page/],
    [{ "/a": { from: "/capture", next: "/go/gold" } }, /^\/a next: .*no plan "gold"/],
    [{ "/a": { from: "/challenge", next: "/" } }, /^\/a next: .* steps of its own/],
    [{ "/a": { from: "/", source: "a" } }, /^\/a source: \/a has no form/],
    [{ "/a": { from: "/", ads: [{ when: {} }] } }, /^\/a ads 0 when: Name at least one tag/],
    [
      { "/a": { from: "/challenge" }, "/a/completion": { from: "/" } },
      /^\/a: \/a\/completion is already/,
    ],
  ])("is refused by key for %j", (pages, mistake) => {
    expect(mistakesIn(pages)).toEqual([expect.stringMatching(mistake)]);
  });
});

describe("an address", () => {
  const site = siteWith({ "/new": { from: "/", formerly: ["/old"] } }, { pagesOff: ["/vsl"] });

  it.each(["/zomer", "/en/summer-26", "/administratie", "/gold"])("%s is free", (path) => {
    expect(problemWithAddress(path, site)).toBeUndefined();
  });

  it.each([
    ...["/admin", "/api/x", "/go/x", "/media", "/assets/a", "/hooks", "/healthz", "/share/nl"],
    ...["/sitemap.xml", "/404", "/a/index", "/nl/privacy", "/", "/vsl", "/new", "/old"],
    ...["zomer", "/a/", "//a", "/a b", "/é", "/a.html", "/a?b", "/../a"],
  ])("%s is refused by name", (path) => {
    const { nl, en } = problemWithAddress(path, site);
    expect([nl, en]).toEqual([expect.stringContaining(path), expect.stringContaining(path)]);
  });

  it("may be taken back by the page that had it", () => {
    expect(problemWithAddress("/old", site, "/new")).toBeUndefined();
  });
});
