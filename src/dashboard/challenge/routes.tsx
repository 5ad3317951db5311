import { Trophy } from "lucide-react";
import { numberIn } from "~/dashboard/shell/address";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import { challengeCapacity } from "~/domain/challenge/challenge-entries";
import {
  drawWinner,
  outcomeOf,
  readCommitments,
  readCrowd,
  readRound,
  reinstateCrowd,
  strikeCrowd,
} from "~/server/modules/challenge";
import { challengeCopy } from "./copy";
import { StrikeView } from "./crowds";
import { ChallengeView } from "./view";

type ScreenRequest = DashboardRequest<keyof typeof challengeCopy.nl.notices>;

const isRound = (text: string): boolean => /^\d{4}-\d\d$/.test(text);

async function showChallenge(request: ScreenRequest): Promise<Response> {
  const crowd = { round: request.query("round") ?? "", network: request.query("network") ?? "" };
  const members = crowd.network ? await readCrowd(request.db, crowd) : [];
  if (members.length > 0) {
    return request.show(<StrikeView {...crowd} members={members} hasChanged={false} />);
  }
  const page = Math.min(numberIn(request.query("start")) ?? 1, 100_000);
  const data = await readRound(
    request.db,
    request.query("round"),
    page,
    request.site.settings.challenge,
  );
  const commitments = await readCommitments(request.services.database, data.round);
  return request.show(<ChallengeView {...data} commitments={commitments} />);
}

async function drawRound(request: ScreenRequest): Promise<Response> {
  const { round = "", reason = "" } = request.fields;
  const number = numberIn(request.fields.number);
  if (!isRound(round) || !number) return request.refuse("badForm");
  const draw = { round, number, reason: reason.trim().slice(0, 500) };
  const refusal = await drawWinner(
    request.services.database,
    draw,
    request.site.settings.challenge,
  );
  if (!refusal) await request.record("challenge.drawn", { subject: round });
  return refusal
    ? request.refuseWith(challengeCopy[request.language].refusals[refusal], 409)
    : request.done(`/admin/challenge?round=${round}`, "drawn");
}

async function strike(request: ScreenRequest): Promise<Response> {
  const { round = "", network } = request.fields;
  const count = numberIn(request.fields.count);
  if (!isRound(round) || !network || !count) return request.refuse("badForm");
  const crowd = { round, network };
  const isStruck = await strikeCrowd(request.services.database, crowd, count);
  if (isStruck) await request.record("entry.struck", { subject: round, count });
  // With nobody left, they were struck in another tab.
  const members = isStruck ? [] : await readCrowd(request.db, crowd);
  return members.length === 0
    ? request.done(`/admin/challenge?round=${round}`, "struck", count)
    : request.show(<StrikeView {...crowd} members={members} hasChanged />, { status: 409 });
}

async function reinstate(request: ScreenRequest): Promise<Response> {
  const { round = "", network } = request.fields;
  if (!isRound(round) || !network) return request.refuse("badForm");
  const { database, settings } = request.services;
  const capacity = challengeCapacity(settings());
  const { reinstated: count, leftOut } = await reinstateCrowd(
    database,
    { round, network },
    capacity,
  );
  if (count > 0) await request.record("entry.reinstated", { subject: round, count });
  const notice = leftOut > 0 ? "partlyReinstated" : "reinstated";
  return request.done(`/admin/challenge?round=${round}`, notice, count);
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
  const commitments = await readCommitments(request.services.database, round);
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
    commitment: commitments[number - 1],
    nextCommitment: commitments[number],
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
    post("/admin/challenge/strike", "challenge:draw", strike),
    post("/admin/challenge/reinstate", "challenge:draw", reinstate),
    get("/admin/challenge/record", "reports:read", downloadDraw),
  ],
};
