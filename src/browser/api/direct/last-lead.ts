import { readStoredJson, store } from "~/browser/tracking/storage";
import type { Lead } from "~/domain/delivery/webhook-payloads";

/** What later events and the checkout need to know of this browser's signup. */
export interface LastLead extends Pick<Lead, "email" | "optIn"> {
  trapped: boolean;
  /** The last challenge signup, and the month of its draw. */
  entry?: { shareCode: string; month: string };
}

const storageKey = "last_lead";

/** A browser without storage remembers the signup for this page only. */
let leadInMemory: LastLead | undefined;

export function lastLead(): Partial<LastLead> {
  return leadInMemory ?? readStoredJson(storageKey) ?? {};
}

export function rememberLead(lead: LastLead): void {
  leadInMemory = { ...lead, entry: lead.entry ?? lastLead().entry };
  store(storageKey, JSON.stringify(leadInMemory));
}
