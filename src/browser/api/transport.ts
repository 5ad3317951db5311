import type { Visitor } from "~/browser/tracking/visitor";
import type { StandingReply } from "~/domain/challenge/entry-status";
import type { FieldErrors, LeadFields } from "~/domain/leads/lead-fields";
import type { LeadReceipt, LeadRequest } from "~/domain/leads/lead-request";
import type { Access, AccessVerdict } from "~/domain/site/access";
import type { StampedEvent } from "~/domain/visits/browser-events";
import { serverTransport } from "./server-transport";

export type LeadReply =
  | ({ status: "stored" } & LeadReceipt)
  | { status: "invalid"; errors: FieldErrors }
  | { status: "failed" };

/** What the form has made of a request. A server works this out again for itself. */
export interface CheckedLead {
  fields: LeadFields;
  optInWording: string;
  trapped: boolean;
}

export interface EventBatch extends Visitor {
  events: StampedEvent[];
}

/** How a page reaches the world: through our server, or on an exported site without one. */
export interface Transport {
  sendLead(lead: LeadRequest, checked: CheckedLead): Promise<LeadReply>;
  /** True once no event of the batch needs sending again. */
  sendEvents(batch: EventBatch): Promise<boolean>;
  sendAccessCode(code: string): Promise<AccessVerdict>;
  /** What earlier codes have led to. A server says so with the page instead. */
  recallAccess?(): Access | undefined;
  fetchStanding(shareCode: string): Promise<StandingReply>;
}

export let transport: Transport = serverTransport;

export function replaceTransport(other: Transport): void {
  transport = other;
}
