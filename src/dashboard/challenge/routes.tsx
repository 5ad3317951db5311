import { Trophy } from "lucide-react";
import { numberIn } from "~/dashboard/shell/address";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import { drawWinner, outcomeOf, readRound } from "~/server/modules/challenge";
import { challengeCopy } from "./copy";
import { ChallengeView } from "./view";

type ScreenRequest = DashboardRequest<keyof typeof challengeCopy.nl.notices>;

async function showChallenge(request: ScreenRequest): Promise<Response> {
  const page = Math.min(numberIn(request.query("start")) ?? 1, 100_000);
  const data = await readRound(request.db, request.query("round"), page);
  return request.show(<ChallengeView {...data} />);
}

async function drawRound(request: ScreenRequest): Promise<Response> {
  const { round = "", reason = "" } = request.fields;
  const number = numberIn(request.fields.number);
  if (!/^\d{4}-\d\d$/.test(round) || !number) return request.refuse("badForm");
  const draw = { round, number, reason: reason.trim().slice(0, 500) };
  const refusal = await drawWinner(request.services.database, draw);
  return refusal
    ? request.refuseWith(challengeCopy[request.language].refusals[refusal], 409)
    : request.done(`/admin/challenge?round=${round}`, "drawn");
}

/** The record names nobody, so it can be given to whoever wants to check the draw. */
async function downloadDraw(request: ScreenRequest): Promise<Response> {
  const draw = await request.db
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

export const challengeScreen: Screen = {
  copy: challengeCopy,
  tab: { Icon: Trophy, position: 60 },
  routes: [
    get("/admin/challenge", "leads:read", showChallenge),
    post("/admin/challenge/draw", "challenge:draw", drawRound),
    get("/admin/challenge/record", "reports:read", downloadDraw),
  ],
};
