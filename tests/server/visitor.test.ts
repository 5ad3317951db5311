import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openDatabaseFile } from "../support/database-file";
import { cleanUpFunnels, type Funnel, startFunnel } from "../support/funnel-process";
import { postForm, postLead, send, touchIn } from "../support/http-client";

let funnel: Funnel;
const get = (path, headers = {}) => send(funnel.url + path, { headers });
beforeAll(async () => {
  funnel = await startFunnel({ settings: { publicUrl: "https://wolf.example" } });
});
afterAll(cleanUpFunnels);

test("without scripts, the campaign reaches the lead and the checkout click", async () => {
  const arrival = await get("/start-ig?utm_source=fb&utm_campaign=kerst&fbclid=x");
  expect(arrival.headers["cache-control"]).toBe("private, no-cache");
  expect(arrival.headers["set-cookie"].join()).not.toContain("HttpOnly");
  expect(arrival.headers["set-cookie"][0]).toMatch(/Path=\/; SameSite=Lax/);
  const headers = { cookie: arrival.cookie, referer: "https://wolf.example/start-ig" };
  const [, sessionId] = /session_id=([^;]+)/.exec(arrival.cookie);

  expect((await get("/capture", headers)).cookie).toBe("");
  await postForm(`${funnel.url}/capture`, { email: "campaign@example.com" }, headers);
  await get("/go/monthly", headers);

  const lead = (await funnel.leads()).find(({ email }) => email === "campaign@example.com");
  const click = openDatabaseFile(funnel).prepare("select * from checkout_clicks").get();
  for (const record of [lead, click]) {
    expect(JSON.stringify(record)).toContain("kerst");
    expect(JSON.stringify(record)).toContain(sessionId);
  }
});

test("a new referrer is the last touch, and a reload or a return from checkout is none", async () => {
  const { cookie } = await get("/capture?utm_source=tt");
  const later = await get("/", { cookie, referer: "https://www.google.nl/search?q=wolf" });
  expect(touchIn(later, "first")).toMatchObject({ source: "tiktok", landing_page: "/capture" });
  expect(touchIn(later, "last")).toMatchObject({ referrer: "https://www.google.nl/search" });
  expect((await get("/capture?utm_source=tt", { cookie })).cookie).toBe("");
  expect((await get("/bedankt", { cookie, referer: "https://whop.com/" })).cookie).toBe("");
});

test.each(["&", "&amp;", "%3F"])("tags joined to the path with %s still arrive", async (joint) => {
  const { status, headers } = await get(
    `/Capture${joint}utm_source=fb&utm_campaign=Zo%C3%AB?fbclid=x`,
  );
  expect(status).toBe(301);
  const touch = touchIn(await get(headers.location), "last");
  expect(touch).toMatchObject({
    source: "facebook",
    utm_campaign: "Zoë",
    landing_page: "/capture",
  });
});

test.each([{ "sec-purpose": "prefetch;prerender" }, { "x-purpose": "preview" }])(
  "a page that is fetched in advance with %j is no touch",
  async (headers) => {
    const reply = await get("/capture?utm_source=fb", headers);
    expect([reply.status, reply.cookie]).toEqual([200, ""]);
  },
);

test("a plain visit sets nothing and may be shared", async () => {
  const reply = await get("/capture", { referer: `${funnel.url}/` });
  expect([reply.cookie, reply.headers["cache-control"]]).toEqual(["", "public, no-cache"]);
});

test("with damaged cookies, a post takes the campaign from the page it came from", async () => {
  const reply = await postLead(
    funnel.url,
    {},
    {
      cookie: "session_id=x; first_touch=%7B; last_touch=%",
      referer: "https://wolf.example/capture?utm_source=ig&utm_campaign=zomer",
    },
  );
  expect(reply.cookie).toMatch(/session_id=[\da-f-]{36};/);
  expect(touchIn(reply, "first")).toMatchObject({
    source: "instagram",
    utm_campaign: "zomer",
    landing_page: "/capture",
    referrer: null,
  });
});

test("what the body says wins over the cookies", async () => {
  const { cookie } = await get("/capture?utm_source=tt");
  const touch = { source: "google", landing_page: "/" };
  const sessionId = randomUUID();
  const attribution = { first: touch, last: touch };
  const reply = await postLead(funnel.url, { sessionId, attribution }, { cookie });
  expect(reply.cookie).toContain(sessionId);
  expect(touchIn(reply, "last").source).toBe("google");
});

test("an outsized campaign still fits its cookie", async () => {
  const long = encodeURIComponent("€".repeat(200));
  const url = `${funnel.url}/?utm_source=fb&utm_campaign=${long}&utm_term=${long}&utm_content=${long}`;
  const reply = await send(url);
  expect(Math.max(...reply.headers["set-cookie"].map((line) => line.length))).toBeLessThan(4096);
  expect(touchIn(reply, "last").source).toBe("facebook");
});

test("newcomers from one ad share its campaign, but never a session or another ad's", async () => {
  const arrivals = [];
  for (const [ad, click] of ["a1", "a2", "b3"]) {
    arrivals.push(await get(`/capture?utm_source=fb&fbclid=${click}&utm_content=${ad}`));
  }
  expect(arrivals.map((reply) => touchIn(reply, "last").utm_content)).toEqual(["a", "a", "b"]);
  expect(new Set(arrivals.map(({ cookie }) => cookie.split(";")[0])).size).toBe(3);
});
