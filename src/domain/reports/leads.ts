import type { PlanId } from "~/domain/catalogue/plans";
import type { PaymentKind } from "~/domain/payments/payments";
import type { Touch } from "~/domain/visits/attribution";
import type { Delivery } from "./deliveries";
import type { Filter } from "./filter";

export const leadStatuses = ["held", "optIn", "trial", "customer", "waiting"] as const;
export type LeadStatus = (typeof leadStatuses)[number];

/** A person matches when one of their submissions does. */
export interface LeadSearch extends Filter {
  text?: string;
  status?: LeadStatus;
}

export interface ListedLead {
  id: number;
  name: string;
  email: string;
  at: number;
  page: string;
  source: string;
  campaign: string | null;
  statuses: LeadStatus[];
}

export interface Leads {
  leads: ListedLead[];
  matches: number;
  held: number;
  /** The person at whom the next page starts. */
  older?: number;
  retention: { eventDays?: number; leadDays?: number };
}

type LastTouch = Record<`last_${keyof Touch}`, string | null>;

interface Dated {
  created_at: number;
}

export interface Signup extends Dated, LastTouch {
  id: string;
  name: string;
  email: string;
  page: string;
  flag: string | null;
  released_at: number | null;
  opt_in_wording: string | null;
  opt_in_at: number | null;
  ad_consent: "granted" | "refused" | null;
  ad_consent_at: number | null;
  is_test: number;
}

/** What someone filled in in one of a page's own fields. */
export interface FilledField {
  submission_id: string;
  name: string;
  label: string;
  value: string;
}

/** Everything stored about one address, newest first. It may be known only as a friend or a buyer. */
export interface PersonRecord {
  email: string;
  id: number | null;
  submissions: Signup[];
  fields: FilledField[];
  answers: Record<string, string | null>;
  events: (Dated & { type: string; name: string; page: string; detail: string })[];
  checkoutClicks: (Dated & { plan: PlanId })[];
  payments: (Dated &
    LastTouch & { kind: PaymentKind; provider: string; cents: number; currency: string | null })[];
  entries: (Dated & { round: string })[];
  friendsNamed: { name: string; email_key: string }[];
  namedAsFriend: (Dated & { name: string })[];
  deliveries: Delivery[];
}
