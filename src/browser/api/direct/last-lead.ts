import { readStoredJson, store } from "~/browser/tracking/storage";
import type { Lead } from "~/domain/delivery/webhook-payloads";

/** What later events and the checkout need to know of this browser's signup. */
export interface LastLead extends Pick<Lead, "email" | "optIn"> {
  trapped: boolean;
  /** The last challenge signup, and the month of its draw. */
  entry?: { shareCode: string; month: string };
}

const storageKey = "last_lead";

/** For browsers without storage. */
let sentHere: LastLead | undefined;

export function lastLead(): Partial<LastLead> {
  return sentHere ?? readStoredJson(storageKey) ?? {};
}

export function rememberLead(lead: LastLead): void {
  sentHere = { ...lead, entry: lead.entry ?? lastLead().entry };
  store(storageKey, JSON.stringify(sentHere));
}
