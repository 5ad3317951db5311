import { type EntryStanding, maxFriends } from "./challenge-entries";

/** What asking after a share code led to. */
export type StandingReply = EntryStanding | "unknown" | "waiting" | "failed";

/** What a visitor may be told about their entry. */
export type EntryStatus =
  | { name: "notEntered" | "elsewhere" | "unconfirmed" | "unknown" }
  | { name: "held" | "waiting" | "awaitsConfirmation" }
  | { name: "entered"; friends: number; link: "earns" | "full" | "allTickets" };

/** Nothing counts as a ticket, or as a chance of one, until the server has said so. */
export function entryStatus(
  finisher: { shareCode?: string } | null,
  reply: StandingReply = "failed",
): EntryStatus {
  if (!finisher) return { name: "notEntered" };
  if (!finisher.shareCode) return { name: "elsewhere" };
  if (reply === "failed") return { name: "unconfirmed" };
  if (typeof reply === "string") return { name: reply };
  const { ended, held, full, friends } = reply;
  if (ended) return { name: "notEntered" };
  if (reply.awaitsConfirmation) return { name: "awaitsConfirmation" };
  if (held) return { name: "held" };
  if (friends >= maxFriends) return { name: "entered", friends, link: "allTickets" };
  return { name: "entered", friends, link: full ? "full" : "earns" };
}

export function personalLink(challengeAddress: string, shareCode: string): string {
  return `${challengeAddress}?ref=${shareCode}`;
}
