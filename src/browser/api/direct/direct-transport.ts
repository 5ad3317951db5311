import type { Transport } from "~/browser/api/transport";
import type { StandingReply } from "~/domain/challenge/entry-status";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import { recallAccess, sendAccessCode } from "./access";
import { lastLead } from "./last-lead";
import { sendEvents } from "./send-events";
import { sendLead } from "./send-lead";

/** The browser knows of no friends, but it does know when the month of a draw has passed. */
async function fetchStanding(shareCode: string): Promise<StandingReply> {
  const { entry } = lastLead();
  const ended = entry?.shareCode === shareCode && entry.month !== amsterdamMonth(Date.now());
  return { friends: 0, entries: 1, ended, held: false, full: false };
}

export const directTransport: Transport = {
  sendLead,
  sendEvents,
  sendAccessCode,
  recallAccess,
  fetchStanding,
};
