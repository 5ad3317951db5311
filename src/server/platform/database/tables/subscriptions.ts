import type { Generated } from "kysely";
import type { Status } from "~/domain/subscriptions/history";

// None of these names a person. Whose a subscription is, and whether it counts, is on its payments.

/** What one webhook said about a subscription. */
interface FactsTable {
  /** The provider and its id, as `stripe_sub_123`. */
  subscription_key: string;
  /** The same for a repeat. */
  digest: string;
  /** The provider's name for the event. */
  event: string;
  received_at: number;
  /** As JSON. */
  fact: string;
}

/** How a subscription stands, worked out again from its facts and payments whenever one arrives. */
interface SubscriptionsTable {
  subscription_key: string;
  /** The payment that set its price, or else its trial. */
  payment_id: number;
  /** As last heard. From `ends_on` it has ended, whatever this says. Null if it never began. */
  last_status: Status | null;
  /** When it ended, or will if nothing more is heard. */
  ends_on: string;
  is_inferred: number;
  is_one_off: number;
  has_paid: number;
  /** Tax included. Zero until it is paid for. */
  monthly_cents: number;
  trial_on: string | null;
  trial_ends_on: string | null;
  /** What the `subscription` flow last told of it, as JSON. */
  announced_phase: Generated<string | null>;
  announcements: Generated<number>;
}

/** See `domain/subscriptions/spans.ts`. */
interface SpansTable {
  subscription_key: string;
  number: number;
  payment_id: number;
  from_day: string;
  until_day: string;
  since_day: string;
  is_last: number;
  monthly_cents: number;
}

export interface SubscriptionTables {
  subscription_facts: FactsTable;
  subscriptions: SubscriptionsTable;
  subscription_spans: SpansTable;
}
