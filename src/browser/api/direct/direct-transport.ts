import type { Transport } from "~/browser/api/transport";
import type { EntryStanding } from "~/domain/challenge/challenge-entries";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import { recallAccess, sendAccessCode } from "./access";
import { lastLead } from "./last-lead";
import { sendEvents } from "./send-events";
import { sendLead } from "./send-lead";

/** The browser knows of no friends, but it does know when the month of a draw has passed. */
async function fetchStanding(shareCode: string): Promise<EntryStanding | null> {
  const { entry } = lastLead();
  if (entry?.shareCode !== shareCode) return null;
  const ended = entry.month !== amsterdamMonth(Date.now());
  return { friends: 0, entries: 1, ended, held: false, full: false };
}

export const directTransport: Transport = {
  sendLead,
  sendEvents,
  sendAccessCode,
  recallAccess,
  fetchStanding,
};
