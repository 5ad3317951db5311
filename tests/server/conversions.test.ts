import { randomUUID } from "node:crypto";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { hash, startAdPlatforms } from "../support/ad-platforms";
import { openDatabaseFile } from "../support/database-file";
import { cleanUpFunnels, startFunnel } from "../support/funnel-process";
import { postLead, send } from "../support/http-client";
import { paidSession, paymentSecrets, postStripe } from "../support/payment-events";

afterAll(cleanUpFunnels);

const phone =
  "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36";
const patiently = { timeout: 20_000 };

async function connectedFunnel(retrySeconds = [0.05, 0.05, 0.05]) {
  const platforms = await startAdPlatforms();
  onTestFinished(() => platforms.close());
  const markets = { nl: { plans: { lifetime: { checkout: "https://buy.stripe.com/test" } } } };
  const settings = { markets, tracking: platforms.tracking, delivery: { retrySeconds } };
  const funnel = await startFunnel({ settings, env: { ...platforms.env, ...paymentSecrets } });
  const database = openDatabaseFile(funnel);
  onTestFinished(() => database.close());
  const conversions = () =>
    database.prepare("select * from outbox where flow in ('meta', 'tiktok') order by id").all();
  const states = () => conversions().map(({ state }) => state);
  return { ...platforms, funnel, database, conversions, states };
}

function browser(choice = "granted") {
  const sessionId = randomUUID();
  const ids = "_fbc=fb.1.1700000000000.AbC; _fbp=fb.1.1700000000000.123.Ab; ttclid=E.C.P; _ttp=tp";
  return {
    sessionId,
    headers: {
      "user-agent": phone,
      cookie: `session_id=${sessionId}; consent=${choice}.1700000000000; ${ids}`,
    },
  };
}

test("a lead is hashed as each platform asks, and its IP address goes once it is delivered", async () => {
  const { funnel, meta, tiktok, conversions, states } = await connectedFunnel();
  const { sessionId, headers } = browser();
  const { id } = (
    await postLead(
      funnel.url,
      { firstName: "Zoë van 't Proef", email: "Zoe@Example.com " },
      headers,
    )
  ).json();
  await expect.poll(states, patiently).toEqual(["delivered", "delivered"]);

  const [em, external_id] = [hash("zoe@example.com"), hash(sessionId)];
  expect(meta.events).toMatchObject([
    { event_name: "Lead", event_id: id, event_source_url: `${funnel.url}/capture` },
  ]);
  expect(meta.events[0].user_data).toEqual({
    em,
    external_id,
    fn: hash("zoë"),
    ln: hash("vantproef"),
    client_ip_address: "127.0.0.1",
    client_user_agent: phone,
    fbc: "fb.1.1700000000000.AbC",
    fbp: "fb.1.1700000000000.123.Ab",
  });
  expect(tiktok.events).toMatchObject([
    {
      event: "Lead",
      event_id: id,
      user: { email: em, external_id, ttclid: "E.C.P", ttp: "tp", ip: "127.0.0.1" },
    },
  ]);
  expect(JSON.stringify(conversions())).not.toMatch(/"127\.0\.0\.1|-token/);
  expect(funnel.output()).not.toContain("-token");
});

test("throttling and outages are retried, also inside a 200, and invalid events are not", async () => {
  const { funnel, meta, tiktok, states } = await connectedFunnel();
  meta.failures.push(2, 17);
  tiktok.failures.push(40_100);
  await postLead(funnel.url, {}, browser().headers);
  await expect.poll(states, patiently).toEqual(["delivered", "delivered"]);
  expect([meta.requests.length, tiktok.requests.length]).toEqual([3, 2]);

  meta.failures.push(100);
  tiktok.failures.push(40_002);
  await postLead(funnel.url, { email: "sam@example.com" }, browser().headers);
  await expect.poll(() => states().slice(2), patiently).toEqual(["failed", "failed"]);
  expect([meta.requests.length, tiktok.requests.length]).toEqual([4, 3]);
  expect((await funnel.command("deliveries")).stdout).toMatch(/Meta code 100.*TikTok code 40002/s);
});

test("an event that the token may not send is kept, and goes once it may", async () => {
  const { funnel, meta, tiktok, states } = await connectedFunnel();
  meta.failures.push([100, 33], [100, 33]);
  tiktok.failures.push(40_001, 40_001);
  await postLead(funnel.url, {}, browser().headers);
  await expect.poll(states, patiently).toEqual(["delivered", "delivered"]);
  expect((await funnel.command("deliveries")).stdout).toMatch(/code 100\/33.*code 40001/s);
});

test("a bot that consents is stored, and neither the server nor its pixels report it", async () => {
  const { funnel, conversions } = await connectedFunnel();
  const headers = { ...browser().headers, "user-agent": "Googlebot/2.1" };
  expect((await postLead(funnel.url, {}, headers)).json().eventId).toBeNull();
  await send(`${funnel.url}/go/lifetime`, { headers });
  expect([conversions().length, (await funnel.leads()).length]).toEqual([0, 1]);
});

test("a payment reported after more than seven days is not sent", async () => {
  const { funnel, meta, states } = await connectedFunnel();
  const { location } = (await send(`${funnel.url}/go/lifetime`, { headers: browser().headers }))
    .headers;
  const client_reference_id = new URL(location).searchParams.get("client_reference_id");
  await postStripe(
    funnel.url,
    paidSession({ client_reference_id }, Math.floor(Date.now() / 1000) - 8 * 86_400),
  );
  await expect.poll(states, patiently).toEqual(["delivered", "delivered", "failed", "failed"]);
  expect(meta.requests).toHaveLength(1);
});

test("without consent nothing is queued or kept, and withdrawing it takes back what waits", async () => {
  const { funnel, meta, tiktok, database, conversions } = await connectedFunnel([3600]);
  for (const headers of [browser("refused").headers, {}]) {
    await postLead(funnel.url, { email: `${randomUUID()}@example.com` }, headers);
    await send(`${funnel.url}/go/lifetime`, { headers });
  }
  expect([...conversions(), ...database.prepare("select * from ad_matches").all()]).toEqual([]);

  meta.respondWith(500);
  tiktok.respondWith(500);
  const { sessionId, headers } = browser();
  await postLead(funnel.url, {}, headers);
  await send(`${funnel.url}/go/lifetime`, { headers });
  expect(conversions()).toHaveLength(4);
  const events = [{ id: randomUUID(), page: "/", type: "consent", granted: false }];
  await send(`${funnel.url}/api/events`, { body: JSON.stringify({ sessionId, events }) });
  expect([...conversions(), ...database.prepare("select * from ad_matches").all()]).toEqual([]);
  expect((await funnel.leads()).map(({ ad_consent }) => ad_consent)).toEqual([
    "refused",
    null,
    "refused",
  ]);
});

test("the policy opens only for the pixel that is configured", async () => {
  const policyWith = async (env) =>
    (await send((await startFunnel({ env })).url)).headers["content-security-policy"];
  const [none, meta] = await Promise.all([policyWith({}), policyWith({ META_PIXEL_ID: "111" })]);
  expect(none).not.toContain("https:");
  expect(new Set(meta.match(/https:[^ ;]+/g))).toEqual(
    new Set(["https://connect.facebook.net", "https://www.facebook.com"]),
  );
  await expect(startFunnel({ env: { META_ACCESS_TOKEN: "x" } })).rejects.toThrow(
    "META_PIXEL_ID is not",
  );
});
