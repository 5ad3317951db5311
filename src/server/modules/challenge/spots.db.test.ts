import { randomUUID } from "node:crypto";
import { describe, expect, test, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { sessionCookie } from "~/domain/visits/visitor-cookies";
import { releaseHeld } from "~/server/modules/leads";
import { answer, testHistory } from "../../../../tests/support/history";
import { testMail } from "../../../../tests/support/mail";
import { race } from "../../../../tests/support/race";
import { onPostgres, visitorFrom } from "../../../../tests/support/storage";
import { challengeRoutes } from "./challenge-routes";
import { reinstateCrowd, strikeCrowd } from "./crowds";
import { roundEntries, standingOf } from "./standing";
import { challengeWaitlister } from "./waitlist-released";

const round = "2026-07";
const page = "/challenge";
const held = { isBurst: true };

async function withSpots(capacity: number, start = testHistory) {
  const written = { mode: "live", challenge: { capacity } };
  const history = await start(written);
  const { database, rows } = history;
  return {
    ...history,
    release: (selection = {}) =>
      releaseHeld(database, selection, challengeWaitlister(settingsFrom(written))),
    async entrants() {
      const entries = await roundEntries(database.read, round, {}).select("mailbox").execute();
      return entries.map(({ mailbox }) => mailbox.split("@")[0]).sort();
    },
    waiting: async () => (await rows("submissions")).map((row) => row.waiting_list),
  };
}

test("of those released together the oldest get the spots, one a mailbox", async () => {
  const { enter, submit, release, entrants, waiting } = await withSpots(3);
  for (const name of ["anna", "anna+again", "bram", "cas", "cas+again", "dirk"]) {
    await enter(name, {}, held);
  }
  await submit({ email: "eva@example.com" }, held);
  await enter("dirk", { name: "Dirk de Proef" });
  expect(await release()).toEqual({ released: 7, waitlisted: 2 });
  expect(await entrants()).toEqual(["anna", "bram", "dirk"]);
  expect(await waiting()).toEqual([0, 0, 0, 1, 1, 0, 0, 0]);
});

test("someone released into a full round is delivered and mailed as a latecomer", async () => {
  const funnel = await withSpots(1, (written) => testMail({}, written));
  const { database, enter, see, release, rows, run, states } = funnel;
  const visitor = visitorFrom();
  const code = await enter("anna", {}, { ...held, visitor, page: "/challenge-fb" });
  await see(visitor, answer("schultz_guess", "100", "/challenge-fb"));
  await enter("bram");
  await run();
  await release();

  const calls = (await rows("outbox")).filter(({ flow }) => flow === "challengefb");
  expect(calls.map(({ state, payload }) => [state, JSON.parse(payload).meta.waiting_list])).toEqual(
    [
      ["pending", true],
      ["pending", true],
      ["pending", undefined],
    ],
  );
  expect(JSON.stringify(calls)).not.toContain(code);
  expect(await standingOf(database.read, code, 1)).toBeUndefined();
  await run();
  expect([await states("entry"), await states("welcome")]).toEqual([
    ["entry sent"],
    ["welcome sent"],
  ]);
});

test("a latecomer's browser is told of the waiting list, for as long as that is true", async () => {
  const { database, enter, submit, release, changeSettings, site } = await withSpots(1);
  const routes = challengeRoutes({ database, settings: () => site().settings });
  const spots = (capacity: number) => changeSettings({ mode: "live", challenge: { capacity } });
  async function isTold(code: string, { sessionId }) {
    const headers = { cookie: `${sessionCookie}=${sessionId}` };
    const reply = await routes.request(`/api/entries/${code}`, { headers });
    return (await reply.json()).waitingList ?? false;
  }
  const [anna, bram, cas] = [visitorFrom(), visitorFrom(), visitorFrom()];
  const annas = await enter("anna", {}, { ...held, visitor: anna });
  const brams = await enter("bram", {}, { ...held, visitor: bram });
  await enter("cas", {}, { visitor: cas });
  expect(await isTold(annas, anna)).toBe(false);
  await release();
  await submit({ email: "anna@example.com" }, { visitor: anna });
  expect([await isTold(annas, anna), await isTold(brams, bram)]).toEqual([true, true]);
  for (const other of [cas, visitorFrom()]) expect(await isTold(annas, other)).toBe(false);

  spots(2);
  expect(await isTold(annas, anna)).toBe(false);
  await enter("bram", { name: "Bram de Proef" });
  expect([await isTold(annas, anna), await isTold(brams, bram)]).toEqual([true, false]);

  vi.setSystemTime("2026-08-01T10:00Z");
  spots(1);
  await enter("dirk");
  expect(await isTold(annas, anna)).toBe(false);
});

test("a clean signup after a held one needs a spot too, and a retry does not", async () => {
  const { enter, submit, release, entrants, waiting } = await withSpots(2);
  const [anna, bram] = [{ visitor: visitorFrom(), page }, { visitor: visitorFrom() }];
  const first = { id: randomUUID(), name: "Anna Proef" };
  const receipt = await submit(first, { ...anna, ...held });
  const code = await enter("bram", { website: "x" }, bram);
  await enter("cas");
  expect(await enter("bram", {}, bram)).toBe(code);

  expect(await submit(first, anna)).toEqual(receipt);
  const id = randomUUID();
  for (const _ of ["post", "retry"]) {
    expect(await submit({ ...first, id }, anna)).toEqual({
      status: "stored",
      id,
      waitingList: true,
    });
  }
  expect(await enter("bram", { name: "Bram de Proef" }, bram)).toBe(code);
  expect(await release()).toEqual({ released: 2, waitlisted: 1 });
  expect(await entrants()).toEqual(["bram", "cas"]);
  expect(await waiting()).toEqual([1, 0, 0, 0, 1, 0]);
});

test("a struck crowd comes back as far as there are spots", async () => {
  const { database, enter, release, rows, entrants } = await withSpots(3);
  const from = { network: "203.0.113.7" };
  await enter("anna", {}, { ...from, ...held });
  for (const name of ["bram", "cas"]) await enter(name, {}, from);
  const crowd = { round, network: (await rows("challenge_entries"))[0].network_hash };
  await strikeCrowd(database, crowd, 3);
  for (const name of ["dirk", "eva"]) await enter(name);
  expect(await reinstateCrowd(database, crowd, 3)).toEqual({ reinstated: 2, leftOut: 1 });
  expect(await release()).toEqual({ released: 1, waitlisted: 1 });
  expect(await entrants()).toEqual(["bram", "dirk", "eva"]);
});

describe.runIf(onPostgres)("the last spot goes to whoever is first", () => {
  test.each([
    ["release", "newcomer", "anna"],
    ["newcomer", "release", "cas"],
    ["release", "cleanSignup", "anna"],
    ["cleanSignup", "newcomer", "bram"],
  ])("a %s before a %s", async (first, second, winner) => {
    const { database, enter, release, entrants } = await withSpots(1);
    const visitor = visitorFrom();
    await enter("anna", {}, held);
    await enter("bram", { website: "x" }, { visitor });
    const actions = {
      release: () => release({ wanted: "anna@example.com" }),
      newcomer: () => enter("cas"),
      cleanSignup: () => enter("bram", {}, { visitor }),
    };
    const { waited } = await race(database, actions[first], actions[second]);
    expect([waited, await entrants()]).toEqual([true, [winner]]);
  });
});
