import { type AdminRequest, numberIn } from "~/dashboard/server/admin-request";
import { drawWinner, outcomeOf, readRound } from "~/server/modules/challenge";

export async function showChallenge(request: AdminRequest): Promise<Response> {
  const page = Math.min(numberIn(request.query("start")) ?? 1, 100_000);
  const data = await readRound(request.services.database.reports, request.query("round"), page);
  return request.show({ name: "challenge", data });
}

export async function drawRound(request: AdminRequest): Promise<Response> {
  const { round = "", reason = "" } = request.fields;
  const number = numberIn(request.fields.number);
  if (!/^\d{4}-\d\d$/.test(round) || !number) return request.refuse("badForm");
  const draw = { round, number, reason: reason.trim().slice(0, 500) };
  const refusal = await drawWinner(request.services.database, draw);
  return refusal
    ? request.refuse(refusal)
    : request.done(`/admin/challenge?round=${round}`, "drawn");
}

/** It names nobody, so it can be given to whoever wants to check the draw. */
export async function downloadDraw(request: AdminRequest): Promise<Response> {
  const draw = await request.services.database.reports
    .selectFrom("draws")
    .selectAll()
    .where("round", "=", request.query("round") ?? "")
    .where("number", "=", Math.min(numberIn(request.query("number")) ?? 0, 1_000_000))
    .executeTakeFirst();
  if (!draw) return request.refuse("notFound");
  const { round, number, seed, entries, winner } = draw;
  const { listHash, tickets, winningTicket } = outcomeOf(entries, seed);
  const drawnAt = new Date(draw.created_at).toISOString();
  const record = {
    round,
    number,
    drawnAt,
    seed,
    listHash,
    tickets,
    winningTicket,
    winner,
    list: entries,
  };
  return request.download(
    `draw-${round}-${number}.json`,
    "application/json",
    JSON.stringify(record, null, 2),
  );
}
