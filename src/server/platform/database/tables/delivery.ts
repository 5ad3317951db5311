import type { Generated } from "kysely";
import type { AdPlatform } from "~/domain/ads/ad-platforms";
import type { Flow } from "~/domain/delivery/flows";

/** What a message belongs to: a webhook flow, an ad platform's conversions, mail, or our alerts. */
export type Stream = Flow | AdPlatform | "mail" | "alert";

/** `failed` can be replayed. A mail that ends without delivery is `undeliverable`, and cannot. */
export type OutboxState =
  "held" | "unrouted" | "pending" | "sending" | "delivered" | "failed" | "undeliverable";

/** One message for one destination. */
export interface OutboxTable {
  id: Generated<number>;
  /** Sent as `webhook-id`. For a lead it is the submission's id. */
  message_id: string;
  person_id: number | null;
  flow: Stream;
  /** Null until the message is routed. */
  destination: string | null;
  priority: number;
  ordering_key: string | null;
  payload: string;
  state: OutboxState;
  created_at: number;
  /** While pending, when it may go. While sending, when its lease ends. */
  due_at: number;
  /** When the retry schedule wants the next attempt. An earlier one uses up none of its steps. */
  scheduled_at: number;
  /** How many steps of the retry schedule are used up. */
  failures: Generated<number>;
  /** How often the present wait was cut short because the destination recovered. */
  recalls: Generated<number>;
  attempted_at: number | null;
  lease_id: string | null;
  /** The flagged submission whose release it waits for. */
  held_for: string | null;
}

interface AttemptsTable {
  id: Generated<number>;
  outbox_id: number;
  started_at: number;
  duration_ms: number;
  status: number | null;
  failure: string | null;
  response: string;
}

interface DestinationStatesTable {
  name: string;
  /** Changes when the address does, without giving it away. */
  address_mark: string;
  paused_until: Generated<number>;
  disabled_at: number | null;
  failing_since: number | null;
  last_success_at: number | null;
  last_failed_attempt_id: number | null;
  last_failure: string | null;
  failed_at: number | null;
  /** 1 between the alert that it fails and the alert that it works again. */
  alerted: Generated<number>;
  /** How often it has failed again soon after recovering. */
  relapses: Generated<number>;
}

interface PacesTable {
  destination: string;
  /** When the last call that any instance has booked may start, in microseconds by the database's clock. */
  last_slot: number;
}

export interface DeliveryTables {
  outbox: OutboxTable;
  attempts: AttemptsTable;
  destination_states: DestinationStatesTable;
  paces: PacesTable;
}
