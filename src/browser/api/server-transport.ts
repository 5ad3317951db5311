import type { EntryStanding } from "~/domain/challenge/challenge-entries";
import type { StandingReply } from "~/domain/challenge/entry-status";
import type { FieldErrors } from "~/domain/leads/lead-fields";
import type { LeadReceipt } from "~/domain/leads/lead-request";
import type { AccessVerdict } from "~/domain/site/access";
import { postOf, timedFetch } from "./timed-fetch";
import type { LeadReply, Transport } from "./transport";

/** Our server's JSON, or null. A captive portal answers 200 too, but not with that. */
function fetchJson<Body>(path: string, posted?: object): Promise<Partial<Body> | null> {
  const request = posted && { ...postOf(posted), headers: { "Content-Type": "application/json" } };
  return timedFetch(path, request, (response) => response.json());
}

export const serverTransport: Transport = {
  async sendLead(lead): Promise<LeadReply> {
    const reply = await fetchJson<LeadReceipt & { errors: FieldErrors }>("/api/leads", lead);
    if (reply?.id) return { ...reply, id: reply.id, status: "stored" };
    return reply?.errors ? { status: "invalid", errors: reply.errors } : { status: "failed" };
  },

  async sendEvents(batch): Promise<boolean> {
    const reply = await fetchJson<{ accepted: number; error: string }>("/api/events", batch);
    return reply?.accepted !== undefined || reply?.error === "too_large";
  },

  async sendAccessCode(code): Promise<AccessVerdict> {
    const reply = await fetchJson<AccessVerdict>("/api/access", { code });
    return reply?.status ? (reply as AccessVerdict) : { status: "failed" };
  },

  async fetchStanding(shareCode): Promise<StandingReply> {
    const reply = await fetchJson<EntryStanding & { error: string; waitingList: true }>(
      `/api/entries/${shareCode}`,
    );
    if (reply?.error === "entry_unknown") return reply.waitingList ? "waiting" : "unknown";
    return reply?.entries === undefined ? "failed" : (reply as EntryStanding);
  },
};
