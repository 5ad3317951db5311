import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { afterEach, expect, test, vi } from "vitest";
import { releaseHeld } from "~/server/modules/leads";
import { refuseInserts } from "../../../../tests/support/refuse-inserts";
import { testReceiver, testStorage } from "../../../../tests/support/storage";
import { maxAtOnce } from "./lane";
import { replay, reroute } from "./replay";

const secret = "whsec_YWJjZGVmZ2hpamtsbW5vcHFyc3R1dnd4";
const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
/** Long enough for a lane to look for work again. */
const nextPoll = () => sleep(400);
const skipAhead = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);

async function delivering(delivery = {}) {
  const receiver = await testReceiver();
  const settings = { delivery: { ratePerSecond: 5000, ...delivery } };
  const storage = await testStorage(
    { ...settings, destinations: [{ name: "crm", url: receiver.url }] },
    { WEBHOOK_SECRET: secret },
  );
  return {
    ...storage,
    receiver,
    outbox: storage.startOutbox(),
    sendTo: (...destinations) => storage.changeSettings({ ...settings, destinations }),
    attempted: (count) => eventually(() => storage.rows("attempts")).toHaveLength(count),
    states: async () => (await storage.rows("outbox")).map(({ state }) => state),
  };
}

afterEach(() => vi.useRealTimers());

test("a failed lead is retried after about 5 s, signed, with the same id and body", async () => {
  const { receiver, submit, rows, attempted, logged } = await delivering();
  receiver.respondWith((request) => ({ status: 503, body: request.raw }));
  vi.setSystemTime(Date.now());
  const { id } = await submit();
  await attempted(1);
  expect(Math.abs((await rows("outbox"))[0].due_at - Date.now() - 5000)).toBeLessThanOrEqual(500);

  receiver.respondWith(200);
  skipAhead(6);
  await attempted(2);
  for (const { raw, headers } of receiver.requests) {
    expect(headers["webhook-id"]).toBe(id);
    expect(new Webhook(secret).verify(raw, headers)).toEqual(receiver.requests[0].body);
  }
  expect((await rows("attempts")).map(({ status }) => status)).toEqual([503, 200]);
  expect(logged.join()).toContain("HTTP 503");
  expect(logged.join()).not.toMatch(/anna|127\.0\.0\.1|whsec/i);
  const stored = await Promise.all(["outbox", "attempts", "destination_states"].map(rows));
  expect(JSON.stringify(stored)).not.toMatch(/127\.0\.0\.1|whsec/);
});

test("each flow reaches its own destinations, and WEBHOOK_URL takes the rest", async () => {
  const { url, requests } = await testReceiver();
  const destinations = ["a", "b"].map((name) => ({ name, url: `${url}/${name}`, flows: ["join"] }));
  const { submit, startOutbox, rows } = await testStorage({ destinations }, { WEBHOOK_URL: url });
  await Promise.all([submit({}, { page: "/join" }), submit()]);
  startOutbox();
  await eventually(() => rows("outbox")).toMatchObject(Array(3).fill({ state: "delivered" }));
  expect(requests.map(({ path, body }) => `${path} ${body.source}`).sort()).toEqual([
    "/hook capture_page",
    "/hook/a join_page",
    "/hook/b join_page",
  ]);
});

test("a hanging destination holds up no other, and stopping releases its rows", async () => {
  const { receiver, queue, sendTo, outbox, rows, startOutbox } = await delivering({
    timeoutSeconds: 120,
  });
  const hanging = await testReceiver();
  hanging.respondWith("hang");
  sendTo({ name: "stuck", url: hanging.url }, { name: "crm", url: receiver.url });
  await Promise.all(Array.from({ length: 80 }, (_, n) => queue(`m${n}`)));
  await Promise.all([receiver.waitFor(80), hanging.waitFor(32)]);
  await outbox.stop();
  expect(hanging.requests).toHaveLength(32);
  expect((await rows("outbox")).filter((row) => row.failures > 0)).toEqual([]);

  vi.setSystemTime(Date.now());
  hanging.respondWith(200);
  startOutbox();
  await eventually(() => hanging.requests.filter(({ status }) => status)).toHaveLength(80);
});

test("a destination is held to its rate", async () => {
  const { receiver, queue } = await delivering({ ratePerSecond: 0.01 });
  await Promise.all([queue("first"), queue("second")]);
  await receiver.waitFor(1);
  await nextPoll();
  expect(receiver.requests).toHaveLength(1);
});

test.each([
  [503, { "retry-after": "600" }, 590],
  [429, {}, 0],
  [502, {}, 0],
  [504, {}, 0],
])("%d %j pauses the whole destination", async (status, headers, stillPausedAt) => {
  const { receiver, queue, attempted, states } = await delivering();
  vi.setSystemTime(Date.now());
  receiver.respondWith({ status, headers });
  await queue("refused");
  await attempted(1);
  receiver.respondWith(200);
  await queue("next");
  skipAhead(stillPausedAt);
  await nextPoll();
  expect(receiver.requests).toHaveLength(1);
  skipAhead(11);
  await eventually(states).toEqual(["delivered", "delivered"]);
});

test("a refused connection pauses the destination, and new messages then cause no work", async () => {
  const { receiver, database, outbox, startOutbox, queue, attempted, rows, states, sendTo } =
    await delivering();
  // The near end of a connection holds a port on which nothing can listen.
  const holder = connect(Number(new URL(receiver.url).port), "127.0.0.1");
  await once(holder, "connect");
  await outbox.stop();
  sendTo({ name: "crm", url: `http://127.0.0.1:${holder.localPort}` });
  const { wake } = startOutbox();
  vi.setSystemTime(Date.now());
  await queue("refused");
  await attempted(1);
  await queue("next");
  await nextPoll();
  expect(await rows("attempts")).toMatchObject([{ failure: "ECONNREFUSED" }]);

  const reads = vi.spyOn(database.forOutbox.read, "selectFrom");
  const startedAt = performance.now();
  for (let news = 0; news < 50; news++, await sleep(1)) wake();
  const polls = 2 + (performance.now() - startedAt) / 250;
  const looks = reads.mock.calls.filter(([table]) => table === "destination_states");
  expect(looks.length).toBeLessThanOrEqual(polls);

  holder.destroy();
  sendTo({ name: "crm", url: receiver.url });
  await eventually(states).toEqual(["delivered", "delivered"]);
});

test.each(["replay", "a corrected address"])("410 disables until %s", async (remedy) => {
  const { receiver, database, queue, attempted, states, sendTo } = await delivering({
    retrySeconds: [],
  });
  receiver.respondWith(410);
  await queue("gone");
  await attempted(1);
  receiver.respondWith(200);
  await queue("next");
  await nextPoll();
  expect(receiver.requests).toHaveLength(1);
  if (remedy === "replay") await replay(database);
  else sendTo({ name: "crm", url: `${receiver.url}/new` });
  await eventually(states).toEqual(["delivered", "delivered"]);
});

test("a backlog that would wait hours goes as soon as a delivery succeeds again", async () => {
  const { receiver, queue, attempted, states } = await delivering({ retrySeconds: [7200] });
  receiver.respondWith(500);
  await Promise.all([queue("a"), queue("b")]);
  await attempted(2);
  receiver.respondWith(200);
  await queue("c");
  await eventually(states).toEqual(Array(3).fill("delivered"));
});

test("a message that is always refused neither loops nor uses up its schedule early", async () => {
  const { receiver, queue, attempted, rows } = await delivering({ retrySeconds: [7200] });
  receiver.respondWith(({ body }) => (body === "refused" ? 400 : 200));
  await queue("refused");
  for (const attempts of [1, 3, 5, 7]) {
    await attempted(attempts);
    await queue(`fine${attempts}`);
  }
  await attempted(8);
  await nextPoll();
  expect(receiver.requests).toHaveLength(8);
  expect((await rows("outbox"))[0]).toMatchObject({ state: "pending", failures: 1 });
});

test("one visitor's messages go in order, past one that waits for a retry", async () => {
  const { receiver, queue } = await delivering({ retrySeconds: [7200] });
  const answered = [];
  receiver.respondWith(async ({ body }) => {
    await sleep(body === "1" ? 100 : 0);
    answered.push(body);
    return body === "3" ? 500 : 200;
  });
  for (const id of "12345") await queue(id, { orderingKey: "anna" });
  await eventually(() => [...new Set(answered)].join("")).toBe("12345");
});

test("one visitor's next message waits for no timer that gathers results", async () => {
  const receiver = await testReceiver();
  const { queue, startOutbox } = await testStorage({
    destinations: [{ name: "crm", url: receiver.url }],
  });
  for (const id of "12345") await queue(id, { orderingKey: "anna" });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const outbox = startOutbox();
  // Only timers without a wait go off.
  const ticking = setInterval(() => vi.advanceTimersByTime(0), 5);
  try {
    expect((await receiver.waitFor(5)).map(({ body }) => body).join("")).toBe("12345");
  } finally {
    clearInterval(ticking);
    const stopping = setInterval(() => vi.advanceTimersByTime(200), 5);
    await outbox.stop();
    clearInterval(stopping);
  }
});

test("what runs out of attempts is kept, and replay sends only that", async () => {
  const { receiver, database, queue, states } = await delivering({ retrySeconds: [0, 0] });
  await queue("fine");
  await eventually(states).toEqual(["delivered"]);
  receiver.respondWith(500);
  await queue("unlucky");
  await eventually(states).toEqual(["delivered", "failed"]);
  receiver.respondWith(200);
  expect(await replay(database)).toBe(1);
  await eventually(states).toEqual(["delivered", "delivered"]);
  expect(receiver.requests.map(({ status }) => status)).toEqual([200, 500, 500, 500, 200]);
});

test("leads from before there was a destination wait for replay, held ones for release", async () => {
  const { receiver, database, submit, sendTo, states } = await delivering();
  sendTo();
  await submit();
  await submit({ email: "autofill@example.com", website: "example.com" });
  sendTo({ name: "crm", url: receiver.url });
  await nextPoll();
  expect(await states()).toEqual(["unrouted", "held"]);
  await replay(database);
  await eventually(async () => (await states()).sort()).toEqual(["delivered", "held"]);
  expect((await releaseHeld(database, { wanted: "Autofill@example.com" })).released).toBe(1);
  await eventually(states).toEqual(["delivered", "delivered"]);
});

test("a removed destination's backlog moves to those that do not have it yet", async () => {
  const { receiver, database, queue, sendTo, attempted, states } = await delivering();
  const [old, kept, added] = ["old", "kept", "added"].map((name) => ({
    name,
    url: `${receiver.url}/${name}`,
  }));
  receiver.respondWith(({ path }) => (path.endsWith("old") ? 410 : 200));
  sendTo(old, kept);
  await queue("lead");
  await attempted(2);
  sendTo(kept, added);
  expect(await reroute(database, "old")).toBe(1);
  await eventually(states).toEqual(["delivered", "delivered"]);
  expect(receiver.requests.slice(2)).toMatchObject([{ path: "/hook/added" }]);
});

test("while no result can be stored, a lane stops sending, and later repeats nothing", async () => {
  const { database, receiver, queue, logged, states } = await delivering();
  const allow = await refuseInserts(database, "attempts");
  const count = maxAtOnce + 8;
  for (let index = 0; index < count; index++) await queue(`lead ${index}`);
  await receiver.waitFor(maxAtOnce);
  await eventually(() => logged.join()).toContain("The outbox hit a database error");
  await nextPoll();
  expect(receiver.requests).toHaveLength(maxAtOnce);
  await allow();
  await eventually(states).toEqual(Array(count).fill("delivered"));
  expect(receiver.requests).toHaveLength(count);
});

test("a result that cannot be stored for ten minutes is given up, and its message goes again", async () => {
  const { database, receiver, queue, logged, states } = await delivering();
  const errors = () => logged.filter((line) => line.includes("The outbox hit a database error"));
  const allow = await refuseInserts(database, "attempts");
  await queue("lead");
  await eventually(errors).toHaveLength(1);
  skipAhead(601);
  await eventually(errors).toHaveLength(2);
  await allow();
  await eventually(() => {
    skipAhead(11);
    return states();
  }).toEqual(["delivered"]);
  expect(receiver.requests.length).toBeGreaterThan(1);
});

test.each([1, 6])("results whose commit went unanswered are stored once: %i", async (count) => {
  const { database, queue, rows, outbox, startOutbox, states } = await delivering();
  await outbox.stop();
  for (let index = 0; index < count; index++) await queue(`lead ${index}`);
  const attempts = async () => (await rows("attempts")).length;
  const { write } = database.forOutbox;
  database.forOutbox = {
    ...database.forOutbox,
    async write(work) {
      const before = await attempts();
      const result = await write(work);
      if ((await attempts()) > before) throw new Error("The connection ended after the commit.");
      return result;
    },
  };
  const restarted = startOutbox();
  await eventually(states).toEqual(Array(count).fill("delivered"));
  await restarted.stop();
  expect(await attempts()).toBe(count);
});

test("stopping gives up a result that the database keeps refusing", async () => {
  const { database, queue, logged, outbox, states } = await delivering();
  const allow = await refuseInserts(database, "attempts");
  await queue("lead");
  await eventually(() => logged.join()).toContain("The outbox hit a database error");
  await outbox.stop();
  await allow();
  expect(await states()).toEqual(["sending"]);
});

test.each(["while the server runs", "before a restart"])(
  "a backlog goes out in order when the clock is set back %s",
  async (when) => {
    const { receiver, queue, outbox, startOutbox, attempted, states } = await delivering();
    receiver.respondWith({ status: 502, headers: { "retry-after": "600" } });
    skipAhead(3600);
    await queue("refused");
    await attempted(1);
    for (const id of "123") await queue(id, { orderingKey: "anna" });
    receiver.respondWith(200);
    if (when === "before a restart") await outbox.stop();
    vi.useRealTimers();
    if (when === "before a restart") startOutbox();
    await eventually(states).toEqual(Array(4).fill("delivered"));
    expect(receiver.requests.map(({ body }) => body).filter(Number)).toEqual([..."123"]);
  },
);

test("a retry that was planned while the clock ran ahead waits no longer than its step", async () => {
  const { receiver, queue, attempted, rows } = await delivering({ retrySeconds: [100] });
  receiver.respondWith(500);
  skipAhead(400 * 24 * 3600);
  await queue("refused");
  await attempted(1);
  vi.useRealTimers();
  await attempted(2);
  const [{ due_at, failures }] = await rows("outbox");
  expect(failures).toBe(1);
  expect(due_at - Date.now()).toBeLessThanOrEqual(110_001);
});

test("replay queues what was queued or tried under a clock that has since gone back", async () => {
  const { receiver, database, queue, outbox, attempted } = await delivering();
  receiver.respondWith(500);
  skipAhead(3600);
  await queue("tried");
  await attempted(1);
  await outbox.stop();
  await queue("untried");
  vi.useRealTimers();
  expect(await replay(database)).toBe(2);
});
