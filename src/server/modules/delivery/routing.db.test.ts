import { expect, test, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { releaseHeld } from "~/server/modules/leads";
import { measureProblems } from "~/server/modules/problems/measure-problems";
import { hook, hookedStorage } from "../../../../tests/support/hooked";
import { listDestinations } from "./destinations";
import { replay, reroute } from "./replay";
import { routeWaiting } from "./route-waiting";

const sheet = hook("sheet", { signupsOnly: true });
const named = (bodies) =>
  bodies.map((body) => body.question_id ?? body.step ?? body.flow ?? body.source);

async function enter(storage, post = {}) {
  const browser = storage.browser();
  const { id } = await browser.signUp("/challenge-fb", {}, post);
  await browser.answer("/challenge-fb", "schultz_guess", id);
}
const everything = ["challenge_form", "form_submission_fb", "schultz_guess"];
const purchase = (storage) =>
  storage.queue("pay", { flow: "purchase", kind: "lead", body: '{"flow":"purchase"}' });

test("a destination for signups only gets one call an entrant, and takes nothing from the others", async () => {
  const buyers = hook("buyers", { signupsOnly: true, flows: ["join", "purchase"] });
  const storage = await hookedStorage([sheet, buyers], { WEBHOOK_URL: "http://127.0.0.1:9/" });
  await enter(storage);
  await storage.browser().signUp("/join");
  await purchase(storage);
  expect(named(await storage.bodiesFor("sheet"))).toEqual(["challenge_form", "join_page"]);
  expect(named(await storage.bodiesFor("buyers"))).toEqual(["join_page", "purchase"]);
  expect(named(await storage.bodiesFor("WEBHOOK_URL"))).toEqual([
    ...everything,
    "join_page",
    "purchase",
  ]);
});

test("what it turns down is not stranded when it is the only destination", async () => {
  const storage = await hookedStorage([sheet]);
  await enter(storage);
  await purchase(storage);
  expect(await storage.rows("outbox")).toHaveLength(1);
  expect(await measureProblems(storage.database.read, storage.destinations)).toEqual([]);
});

test("a released entrant is one call too", async () => {
  const storage = await hookedStorage([sheet, hook("crm")]);
  await enter(storage, { isBurst: true });
  await releaseHeld(storage.database, async () => {});
  await routeWaiting(storage.database, storage.destinations);
  expect(named(await storage.bodiesFor("sheet"))).toEqual(["challenge_form"]);
  expect(named(await storage.bodiesFor("crm"))).toEqual(everything);
});

test("a replay of what came before any destination counts and sends the signups alone", async () => {
  const storage = await hookedStorage([]);
  await enter(storage);
  await purchase(storage);
  const destinations = listDestinations(
    settingsFrom({ destinations: [sheet] }),
    storage.environment,
  );
  expect(await replay(storage.database, undefined, destinations)).toBe(1);
  await routeWaiting(storage.database, destinations);
  expect(await storage.rows("outbox")).toMatchObject([
    { destination: "sheet", flow: "challengefb" },
  ]);
});

/** More than a batch of one visitor's messages, with every other one as `odd` says. */
async function backlog(even, odd) {
  const storage = await hookedStorage([hook("crm")]);
  const row = { payload: "{}", ordering_key: "anna", destination: "crm" };
  const times = { created_at: 1, attempted_at: 1, scheduled_at: 1, due_at: 9e12 };
  const ids = Array.from({ length: 600 }, (_, at) => `message ${at}`);
  const messages = ids.map((message_id, at) => ({
    ...{ ...row, ...times, message_id, priority: at % 2, flow: at % 3 ? "capture" : "join" },
    ...(at % 2 === 0 ? even : odd),
  }));
  await storage.database.write((db) => db.insertInto("outbox").values(messages).execute());
  return { ...storage, ids };
}

const [failed, retried] = [{ state: "failed" }, { state: "pending" }];
const unrouted = { state: "unrouted", destination: null };

test.each([
  ["failures", failed, failed, replay],
  ["failures and retries", failed, retried, replay],
  ["messages without a destination", unrouted, unrouted, replay],
  ["a removed destination's", failed, retried, (database) => reroute(database, "crm")],
])("no batch of a replay of %s lets a later message go first", async (_, even, odd, act) => {
  const { database, destinations, rows, ids } = await backlog(even, odd);
  const { write } = database;
  const seen: string[][] = [];
  vi.spyOn(database, "write").mockImplementation(async (work) => {
    const result = await write(work);
    const due = (await rows("outbox")).filter((row) => row.destination && row.due_at === 0);
    seen.push(due.sort((one, other) => one.id - other.id).map((row) => row.message_id));
    return result;
  });
  expect(await act(database)).toBe(ids.length);
  while (await routeWaiting(database, destinations));
  for (const due of seen) expect(due).toEqual(ids.slice(0, due.length));
  expect(seen.at(-1)).toEqual(ids);
});
