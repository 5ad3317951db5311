import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cleanUpFunnels, type Funnel, startFunnel } from "../support/funnel-process";
import { postForm, send } from "../support/http-client";
import { liveSettings } from "../support/live-settings";

const pages = {
  "/zomer": {
    from: "/capture",
    formerly: ["/lente"],
    headline: "Zie wat de Senaat koopt",
    indexable: true,
    ads: [
      { when: { utm_content: "senaat" }, headline: "De Senaat kocht weer" },
      { when: { utm_content: "huis" }, headline: "Het Huis <b>& co</b>" },
    ],
  },
  "/winter": { from: "/capture", formerly: ["/herfst"] },
};

let funnel: Funnel;
const get = (path, headers = {}) => send(funnel.url + path, { headers });
const headlineOf = (html) => /<h1[^>]*>(.*?)<\/h1>/s.exec(html)[1].replace(/<[^>]+>/g, "");

beforeAll(async () => {
  funnel = await startFunnel({
    settings: { ...liveSettings(), pages, pagesOff: ["/winter"] },
    env: { WEBHOOK_URL: "https://127.0.0.1:1/hook" },
  });
});
afterAll(cleanUpFunnels);

test("each ad gets its headline in the first response, and the link's own text never shows", async () => {
  const links = ["", "?utm_content=senaat", "?utm_content=huis", "?utm_content=Gratis+geld"];
  const replies = await Promise.all(links.map((query) => get(`/zomer${query}`)));
  expect(replies.map(({ text }) => headlineOf(text))).toEqual([
    "Zie wat de Senaat koopt",
    "De Senaat kocht weer",
    "Het Huis &lt;b&gt;&amp; co&lt;/b&gt;",
    "Zie wat de Senaat koopt",
  ]);
  expect(replies[3].text).toBe(replies[0].text);

  const kept = { "if-none-match": replies[1].headers.etag };
  expect((await get("/zomer?fbclid=other&utm_content=Senaat", kept)).status).toBe(304);
  expect((await get("/zomer?utm_content=huis", kept)).status).toBe(200);
});

test("a form that comes back with a mistake keeps its ad's headline", async () => {
  const { status, text } = await postForm(`${funnel.url}/zomer?utm_content=senaat`, { email: "" });
  expect([status, headlineOf(text)]).toEqual([422, "De Senaat kocht weer"]);
});

test("a former address redirects with its query, unless its page is off", async () => {
  for (const link of ["/lente?utm_content=senaat", "/Lente/&utm_content=senaat"]) {
    const { status, headers } = await get(link);
    expect([status, headers.location]).toEqual([301, "/zomer?utm_content=senaat"]);
    expect(headers["cache-control"]).toBe("no-cache");
  }
  expect((await get("/herfst")).status).toBe(404);
});

test("the sitemap lists an own page under its present address", async () => {
  const { text } = await get("/sitemap.xml");
  expect(text).toContain("/zomer</loc>");
  expect(text).not.toMatch(/lente|winter/);
});

test("the export writes an own page, forwards its former address, and says what ads cannot do", async () => {
  const { code, stdout, stderr } = await funnel.command("export", "site");
  const read = (file) => readFileSync(join(funnel.dir, "site", file), "utf8");
  expect(code, stderr).toBe(0);
  expect(stdout + stderr).toContain("show their own to everyone: /zomer.");
  expect(headlineOf(read("zomer/index.html"))).toBe("Zie wat de Senaat koopt");

  const visited = [];
  const location = { search: "?utm_campaign=a", hash: "#b", replace: (to) => visited.push(to) };
  runInNewContext(/<script>(.*?)<\/script>/.exec(read("lente.html"))[1], { location });
  expect(visited).toEqual(["/zomer?utm_campaign=a#b"]);
});
