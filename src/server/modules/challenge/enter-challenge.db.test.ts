import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import { countHeld, leadRows, listLeads, releaseHeld } from "~/server/modules/leads";
import { answer, fromAd, july, testHistory } from "../../../../tests/support/history";
import { readCrowd, reinstateCrowd, strikeCrowd } from "./crowds";
import { drawWinner } from "./draw";
import { readRound } from "./read-round";
import { standingOf } from "./standing";

const round = "2026-07";
const page = "/challenge";
const threeSpots = { mode: "live", challenge: { capacity: 3 } };

test("a mailbox takes one spot and one ticket, and each address stays a lead as typed", async () => {
  const { database, enter, submit, rows } = await testHistory(threeSpots);
  const code = await enter("joe", { email: "joe+0@gmail.com" });
  const others = ["Joe+1@gmail.com", "j.o.e@gmail.com", "joe@googlemail.com", "joe+2@gmail.com"];
  for (const email of others) {
    const receipt = await submit({ name: "Joe", email, referredBy: code }, { page });
    expect(receipt).toEqual({ status: "stored", id: expect.any(String) });
  }
  expect(await standingOf(database.read, code, 3)).toMatchObject({ entries: 1, full: false });
  expect((await rows("submissions")).slice(1)).toMatchObject(
    others.map((email) => ({ email, flag: null })),
  );

  await enter("anna");
  await enter("bram");
  expect(await standingOf(database.read, code, 3)).toMatchObject({ full: true });
});

test("a friend counts under any address of the mailbox that was typed", async () => {
  const { database, enter } = await testHistory();
  const friend = { enableFriends: true, friend1Name: "Bo", friend1Email: "b.o+x@gmail.com" };
  const code = await enter("anna", friend);
  await enter("bo", { email: "bo@gmail.com" });
  expect(await standingOf(database.read, code)).toMatchObject({ entries: 2 });
});

test("a stranger who posts an entrant's address learns and changes nothing", async () => {
  const { database, enter, submit, see, pay, rows } = await testHistory();
  const [owner, stranger] = [fromAd("spring"), fromAd("summer")];
  const code = await enter("anna", {}, { visitor: owner });
  await see(owner, answer("schultz_guess", "100", page));
  async function shown() {
    const { value } = await leadRows(database.read).next();
    const { leads } = await listLeads(database.read, july);
    return [{ ...value, submissions: 0 }, leads, await readRound(database.read, round, 1)];
  }
  const before = await shown();

  const friend = { enableFriends: true, friend1Name: "Ik", friend1Email: "ik@example.com" };
  const posted = { id: randomUUID(), name: "Mallory", optIn: true, ...friend };
  for (const _ of ["post", "retry"]) {
    const receipt = await submit(posted, { page, visitor: stranger });
    expect(receipt).toEqual({ status: "stored", id: posted.id });
  }
  await see(stranger, answer("schultz_guess", "999", page));
  expect(await countHeld(database.read)).toBe(0);
  expect((await releaseHeld(database)).released).toBe(0);
  expect(await shown()).toEqual(before);
  expect(await rows("invitations")).toEqual([]);
  await pay({ email: "anna@example.com" });
  const outgoing = (await rows("outbox")).filter(({ state }) => state !== "held");
  expect(JSON.stringify(outgoing)).not.toMatch(/Mallory|"marketing\\":true|answer\\":\\"999/);
  expect(await enter("anna", { name: "Anna de Proef" }, { visitor: owner })).toBe(code);

  expect((await releaseHeld(database, { wanted: posted.id })).released).toBe(1);
  expect((await shown())[0]).toMatchObject({ opt_in: true });
});

test("a retry gets the code again, and a copy of the post from elsewhere does not", async () => {
  const { submit } = await testHistory();
  const fields = { name: "Anna Proef" };
  const id = randomUUID();
  const first = await submit({ ...fields, id }, { page });
  expect(first.shareCode).toBeDefined();
  expect(await submit({ ...fields, id }, { page })).toEqual(first);

  const copy = await submit(fields, { page });
  expect(copy.shareCode).toBeUndefined();
  expect((await submit({ ...fields, id: copy.id }, { page })).shareCode).toBeUndefined();
});

test.each([
  ["trap", { website: "x" }, {}],
  ["burst", {}, { isBurst: true }],
])(
  "a %s signup is said to be held, and keeps no address from its owner",
  async (_, fields, post) => {
    const { database, enter } = await testHistory();
    const held = await enter("anna", { name: "Anna Held", ...fields }, post);
    expect(await standingOf(database.read, held)).toMatchObject({ held: true });
    expect(await enter("anna", { name: "Anna Bot", ...fields }, post)).toBeUndefined();
    expect(await standingOf(database.read, await enter("anna"))).toMatchObject({ held: false });
    await releaseHeld(database);
    expect((await readRound(database.read, round, 1)).totals.entrants).toBe(1);
  },
);

test("a crowd from one network address is flagged, and struck only at the confirmed size", async () => {
  const { database, enter, tablesHolding } = await testHistory();
  const read = () => readRound(database.read, round, 1);
  const from = { network: "203.0.113.7" };
  const anna = await enter("anna", {}, { network: "203.0.113.8" });
  for (const n of [1, 2, 3, 4]) await enter(`joe${n}`, { referredBy: anna }, from);
  expect((await read()).crowds).toEqual([]);
  const joe = await enter("joe5", {}, from);
  const { crowds, totals } = await read();
  expect([crowds, totals]).toMatchObject([[{ entrants: 5, struck: 0 }], { tickets: 8 }]);
  expect(await tablesHolding(/203\.0\.113/)).toEqual([]);

  const crowd = { round, network: crowds[0].network };
  await enter("joe6", {}, from);
  expect(await strikeCrowd(database, crowd, 5)).toBe(false);
  expect(await readCrowd(database.read, crowd)).toHaveLength(6);
  expect(await strikeCrowd(database, crowd, 6)).toBe(true);
  expect(await enter("joe5+again")).toBeUndefined();
  expect(await standingOf(database.read, joe, 2)).toMatchObject({ held: true, full: false });
  expect((await read()).totals).toEqual({ entrants: 1, referrals: 0, tickets: 1 });

  vi.setSystemTime("2026-08-01T10:00Z");
  await drawWinner(database, { round, number: 1, reason: "" });
  expect((await read()).draws).toMatchObject([{ entrants: 1 }]);
  expect(await reinstateCrowd(database, crowd)).toEqual({ reinstated: 6, leftOut: 0 });
  expect((await read()).totals.entrants).toBe(7);
});
