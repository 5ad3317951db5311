import { createHash } from "node:crypto";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { cleanUpFunnels, type Funnel, startFunnel } from "../support/funnel-process";
import { send } from "../support/http-client";
import { liveSettings } from "../support/live-settings";

let funnel: Funnel;
const get = (path, headers = {}) => send(funnel.url + path, { headers });
beforeAll(async () => {
  funnel = await startFunnel({ settings: { pagesOff: ["/start-x"] } });
});
afterAll(cleanUpFunnels);

test("a page comes in the smallest encoding that is accepted", async () => {
  const plain = await get("/capture");
  const brotli = await get("/capture", { "accept-encoding": "gzip, deflate, br" });
  const gzip = await get("/capture", { "accept-encoding": "br;q=0, gzip;q=0.5" });
  expect(plain.text).toContain("<form");
  expect(brotliDecompressSync(brotli.bytes).toString()).toBe(plain.text);
  expect(gunzipSync(gzip.bytes).toString()).toBe(plain.text);
  expect([plain, brotli, gzip].map(({ headers }) => headers["content-encoding"])).toEqual([
    undefined,
    "br",
    "gzip",
  ]);
  expect(brotli.headers.vary).toBe("Accept-Encoding");
});

test("ad parameters and the Host header change neither the page nor its ETag", async () => {
  const plain = await get("/capture");
  const tagged = await get("/capture?fbclid=a%ZZ&ttclid=b&utm_source=fb", { host: "other.test" });
  expect(tagged.text).toBe(plain.text);
  const again = await get("/capture?gad_source=1", { "if-none-match": tagged.headers.etag });
  expect([again.status, again.text, again.cookie]).toEqual([304, "", ""]);
  expect((await get("/join", { "if-none-match": tagged.headers.etag })).status).toBe(200);
});

test("HEAD gives the headers alone", async () => {
  const head = await send(`${funnel.url}/capture`, { method: "HEAD" });
  expect([head.status, head.text]).toEqual([200, ""]);
  expect(Number(head.headers["content-length"])).toBe((await get("/capture")).bytes.length);
});

test("hashed assets are compressed and immutable, other files are not immutable", async () => {
  const [script] = /\/assets\/[\w.-]+\.js/.exec((await get("/capture")).text);
  expect((await get(script, { "accept-encoding": "br" })).headers).toMatchObject({
    "content-encoding": "br",
    "content-type": expect.stringContaining("javascript"),
    "cache-control": expect.stringContaining("immutable"),
  });
  expect((await get("/favicon.svg")).headers["cache-control"]).toBe("public, max-age=3600");
});

test.each([
  ["/Capture/?utm_campaign=Kerst%20A", "/capture?utm_campaign=Kerst%20A"],
  ["/EN/privacy//", "/en/privacy"],
  ["/go/Monthly?market=en", "/go/monthly?market=en"],
  ["/go/monthly/", "/go/monthly"],
  ["/nl", "/"],
  ["/NL/?utm_source=fb", "/?utm_source=fb"],
  ["/nl/privacy", "/privacy"],
  ["/nl/challenge/completion", "/challenge/completion"],
])("%s redirects to %s", async (path, location) => {
  expect(await get(path)).toMatchObject({ status: 301, headers: { location } });
});

test.each([
  ["/nergens", "nl"],
  ["/start-x", "nl"],
  ["/404", "nl"],
  ["/nl/start-x", "nl"],
  ["/nl/en", "nl"],
  ["/nl//example.com", "nl"],
  ["//example.com/", "nl"],
  ["/%E0%A4%A", "nl"],
  ["/en/nowhere", "en"],
])("%s gets the 404 page in %s", async (path, language) => {
  const { status, text } = await get(path);
  expect(status).toBe(404);
  expect(text).toContain(`<html lang="${language}`);
});

test("an unknown path is logged without its query or any address, and bounded", async () => {
  await get(`/afmelden/zoe%40example.com/${"x".repeat(5000)}?name=Proef`);
  await expect.poll(funnel.output).toMatch(/"path":"\/afmelden\/\[address\]\/x{100,200}"/);
  expect(funnel.output()).not.toMatch(/example\.com\/x|Proef/);
});

test("the policy allows exactly the page's inline scripts, also over plain HTTP", async () => {
  const { text, headers } = await get("/capture");
  const hashes = [...text.matchAll(/<script[^>]*>([\s\S]*?)<\/script>/g)]
    .filter(([, script]) => script)
    .map(([, script]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  expect(hashes.length).toBeGreaterThan(0);
  expect(headers["content-security-policy"]).toContain(`script-src 'self' ${hashes.join(" ")};`);
  expect(headers["content-security-policy"]).not.toContain("upgrade-insecure-requests");
  expect(headers["strict-transport-security"]).toBeUndefined();
});

test.each(["/capture", "/favicon.svg", "/nergens", "/healthz", "/readyz", "/api/leads"])(
  "%s has the security headers, and is not indexed in preview",
  async (path) => {
    expect((await get(path)).headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "referrer-policy": "strict-origin-when-cross-origin",
      "content-security-policy": expect.stringContaining("default-src"),
      "x-robots-tag": "noindex",
    });
  },
);

test("a live site on https uses its public address, sends HSTS and may be indexed", async () => {
  const live = await startFunnel({ settings: liveSettings({ publicUrl: "https://wolf.example" }) });
  const { text, headers } = await send(`${live.url}/capture`);
  expect(text).toContain("https://wolf.example/capture");
  expect(headers["strict-transport-security"]).toMatch(/max-age/);
  expect(headers["x-robots-tag"]).toBeUndefined();
});

test.for([
  ["/capture-tiktok", "", {}],
  ["/capture-instagram", "?fbclid=a&utm_source=fb&utm_campaign=Zo%C3%AB", {}],
  ["/join-tiktok", "?ttclid=b", { host: "other.test:1" }],
] as const)("%s%s is the same when rendered and when ready", async ([path, query, sent]) => {
  const reply = async () => {
    const { status, text, headers } = await get(path + query, sent);
    const cookies = headers["set-cookie"]?.map((line) =>
      line.replace(/[\da-f-]{36}|\d{13}/g, "varies"),
    );
    return { status, text, headers: { ...headers, date: "", "set-cookie": cookies } };
  };
  const first = await reply();
  expect(first.status).toBe(200);
  expect(await reply()).toEqual(first);
});

test.for(["a b", "[", "x:99999", "<b>@/"])("the Host header %s does no harm", async (host) => {
  const page = await get("/capture");
  expect((await get("/capture?utm_source=fb", { host })).text).toBe(page.text);
  expect((await get("/join-instagram", { host })).status).toBeLessThan(500);
  expect((await get("/capture")).status).toBe(200);
});
