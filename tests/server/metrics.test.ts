import { randomUUID } from "node:crypto";
import { afterEach, expect, test } from "vitest";
import { openDatabaseFile } from "../support/database-file";
import { cleanUpFunnels, startFunnel } from "../support/funnel-process";
import { postLead, send } from "../support/http-client";
import { paidSession, paymentSecrets, postStripe } from "../support/payment-events";
import { testReceiver } from "../support/storage";

afterEach(cleanUpFunnels);

const scrape = ({ url }, authorization = "Bearer right") =>
  send(`${url}/metrics`, { headers: { authorization } });

test("there are no metrics without METRICS_TOKEN", async () => {
  expect((await scrape(await startFunnel())).status).toBe(404);
});

test("a token may hold any character, and the scheme any case", async () => {
  const funnel = await startFunnel({ env: { METRICS_TOKEN: "r!ght #1" } });
  expect((await scrape(funnel, "bearer r!ght #1")).status).toBe(200);
});

test("the token's bearer gets figures without personal data, also when the database fails", async () => {
  const receiver = await testReceiver();
  receiver.respondWith(503);
  const funnel = await startFunnel({
    settings: { limits: { leadsPerMinute: 3 }, delivery: { retrySeconds: [7200] } },
    env: { ...paymentSecrets, METRICS_TOKEN: "right", WEBHOOK_URL: receiver.url },
  });
  for (const wrong of ["", "right", "Bearer ", "Bearer righ", "Bearer right2", "Basic right"]) {
    expect((await scrape(funnel, wrong)).status).toBe(401);
  }

  await postLead(funnel.url);
  await postLead(funnel.url, { email: "bot@example.com", website: "filled" });
  await postLead(funnel.url, { email: "no address" });
  await postLead(funnel.url, { email: "late@example.com" });
  await postStripe(funnel.url, paidSession());
  const view = () => ({ id: randomUUID(), type: "analytics", name: "page_view", page: "/" });
  const postViews = () =>
    send(`${funnel.url}/api/events`, { body: JSON.stringify({ events: [view(), view()] }) });
  await postViews();

  const lines = async () => (await scrape(funnel)).text.replaceAll("wolf_funnel_", "").split("\n");
  await expect
    .poll(lines, { timeout: 20_000 })
    .toEqual(
      expect.arrayContaining([
        'leads_total{result="stored"} 2',
        'leads_total{result="invalid"} 1',
        'leads_total{result="limited"} 1',
        'events_total{result="stored"} 2',
        'destination_failing{destination="WEBHOOK_URL"} 1',
        'payments{provider="stripe",kind="first_payment"} 1',
        "held_leads 1",
        "database_up 1",
        expect.stringMatching(/^deliveries{destination="WEBHOOK_URL",state="pending"} [1-9]/),
        expect.stringMatching(/^oldest_waiting_delivery_seconds{.*} 0*\.?0*[1-9]/),
        expect.stringMatching(/^process_resident_memory_bytes [1-9]/),
        expect.stringMatching(/^nodejs_eventloop_lag_p99_seconds \d/),
      ]),
    );
  const { headers, text } = await scrape(funnel);
  expect(headers["content-type"]).toMatch(/^text\/plain.*version=0\.0\.4/);
  expect(text).not.toMatch(/example\.com|Zoë|127\.0\.0\.1/);

  openDatabaseFile(funnel).exec("drop table payments; drop table events").close();
  await postViews();
  const broken = await lines();
  expect(broken).toContain("database_up 0");
  expect(broken).toContain('events_total{result="unavailable"} 2');
  expect(broken).not.toContain("held_leads 1");
});
