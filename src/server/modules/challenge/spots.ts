import { lock } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import { countedEntries } from "./standing";

/** The spots of a round, for a write that makes several entries count. */
export interface Spots {
  /** True when the mailbox has a spot, or there is one left. */
  hasRoomFor(mailbox: string): boolean;
  give(mailbox: string): void;
}

export function entrantLock(mailbox: string): string {
  return `entrant ${mailbox}`;
}

export function spotsLock(round: string): string {
  return `spots ${round}`;
}

/** Nobody else is given a spot in this round until the transaction ends. */
export async function lockSpots(
  transaction: Queries,
  round: string,
  capacity: number,
): Promise<Spots> {
  await lock(transaction, spotsLock(round));
  const entries = await countedEntries(transaction, round).select("mailbox").execute();
  const taken = new Set(entries.map(({ mailbox }) => mailbox));
  return {
    hasRoomFor: (mailbox) => taken.has(mailbox) || taken.size < capacity,
    give: (mailbox) => void taken.add(mailbox),
  };
}
