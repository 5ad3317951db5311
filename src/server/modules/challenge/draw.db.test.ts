import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { erase } from "~/server/modules/privacy";
import { testHistory } from "../../../../tests/support/history";
import { drawWinner } from "./draw";
import { outcomeOf, ticketList } from "./lottery";
import { readRound } from "./read-round";
import { readCommitments } from "./seeds";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const round = "2026-07";

test("the chance of winning follows the number of tickets", () => {
  const weights = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 5 });
  const draws = 2000;
  fc.assert(
    fc.property(weights, fc.nat(), (tickets, salt) => {
      const list = ticketList(tickets.map((own, n) => ({ pseudonym: `p${n}`, tickets: own })));
      const winners = Array.from(
        { length: draws },
        (_, n) => outcomeOf(list, `${salt} ${n}`).pseudonym,
      );
      const all = tickets.reduce((sum, own) => sum + own);
      for (const [n, own] of tickets.entries()) {
        const share = winners.filter((winner) => winner === `p${n}`).length / draws;
        expect(Math.abs(share - own / all)).toBeLessThan(0.05);
      }
    }),
    { numRuns: 8 },
  );
});

test("a round is drawn once it has ended, once, and again only for a reason", async () => {
  const { database, enter, rows } = await testHistory();
  const draw = (number, reason = "") => drawWinner(database, { round, number, reason });
  await enter("anna");
  await enter("bram");
  vi.setSystemTime("2026-07-31T21:59Z");
  expect(await draw(1)).toBe("roundOpen");

  vi.setSystemTime("2026-07-31T22:00Z");
  expect((await Promise.all([draw(1), draw(1)])).sort()).toEqual(["alreadyDrawn", undefined]);
  expect(await draw(1)).toBe("alreadyDrawn");
  expect(await draw(2)).toBe("reasonMissing");
  expect(await draw(2, "No reply")).toBeUndefined();
  expect(await draw(3, "No reply")).toBe("noEntrants");
  expect(new Set((await rows("draws")).map(({ winner_id }) => winner_id)).size).toBe(2);
});

test("each seed is the one whose hash was shown before the draw", async () => {
  const { database, enter, rows } = await testHistory();
  const [shown] = await readCommitments(database, round);
  await enter("anna");
  await enter("bram");
  vi.setSystemTime("2026-08-01T10:00Z");
  await drawWinner(database, { round, number: 1, reason: "" });
  const [, next] = await readCommitments(database, round);
  await drawWinner(database, { round, number: 2, reason: "No reply" });
  const draws = (await rows("draws")).sort((one, other) => one.number - other.number);
  expect(draws.map(({ seed }) => sha256(seed))).toEqual([shown, next]);

  const elsewhere = await readCommitments((await testHistory()).database, round);
  const [august] = await readCommitments(database, "2026-08");
  expect(new Set([shown, next, august, ...elsewhere]).size).toBe(4);

  await database.write((db) => db.updateTable("draws").set({ seed: "other" }).execute());
  expect((await readCommitments(database, round)).slice(0, 2)).toEqual([null, null]);
});

test("the record holds everyone's tickets, outlives erasure and can be worked out again", async () => {
  const { database, enter, rows, tablesHolding } = await testHistory();
  const anna = await enter("anna");
  const friends = [];
  for (const name of ["bram", "cees", "daan"])
    friends.push(await enter(name, { referredBy: anna }));
  await enter("bot", { referredBy: friends[0], website: "x" });
  vi.setSystemTime("2026-08-01T10:00Z");
  await drawWinner(database, { round, number: 1, reason: "" });
  const before = await readRound(database.reports, round, 1);
  expect(before.totals).toEqual({ entrants: 4, referrals: 3, tickets: 6 });
  const email = String(before.draws[0]?.winner?.email);
  await drawWinner(database, { round, number: 2, reason: `${email.toUpperCase()} is under 18` });
  await erase(database, email);

  const { entries, seed, winner } = (await rows("draws")).find(({ number }) => number === 1);
  const tickets = [anna, anna, anna, ...friends].map((code) => sha256(code).slice(0, 16)).sort();
  const lines = [...new Set(tickets)].map(
    (own) => `${own} ${tickets.filter((t) => t === own).length}\n`,
  );
  expect(entries).toBe(lines.join(""));
  expect(winner).toBe(tickets[Number(BigInt(`0x${sha256(`${seed} ${sha256(entries)}`)}`) % 6n)]);
  expect(await tablesHolding(new RegExp(email, "i"))).toEqual([]);
  expect((await readRound(database.reports, round, 1)).draws).toMatchObject([
    { holds: true, reason: "… is under 18" },
    { holds: true, winner: null, pseudonym: winner },
  ]);
});
