import { adPlatforms } from "~/domain/ads/ad-platforms";

export type OutboxState = "held" | "unrouted" | "pending" | "sending" | "delivered" | "failed";
export type StateCounts = Record<OutboxState, number>;

export interface DestinationHealth {
  name: string;
  condition: "healthy" | "idle" | "failing" | "paused" | "disabled" | "removed";
  /** When it began to fail, or until when it rests. */
  since: number | null;
  counts: StateCounts;
  lastSuccessAt: number | null;
  lastFailure: { at: number; failure: string; response: string } | null;
}

export interface Attempt {
  started_at: number;
  duration_ms: number;
  status: number | null;
  failure: string | null;
  response: string;
}

export interface Delivery {
  id: number;
  message_id: string;
  person_id: number | null;
  flow: string;
  destination: string | null;
  state: OutboxState;
  created_at: number;
  due_at: number;
  payload: string;
  attempts: Attempt[];
}

/** An ad platform would count a delivered conversion again. */
export function isReplayable({ state, flow }: Pick<Delivery, "state" | "flow">): boolean {
  if (state === "delivered") return !adPlatforms.some((platform) => platform === flow);
  return state !== "held" && state !== "sending";
}

export interface Deliveries {
  destinations: DestinationHealth[];
  withoutDestination: StateCounts;
  hasAlerts: boolean;
  /** The pages whose form a test lead can use. */
  forms: string[];
  deliveries: Delivery[];
  /** The id at which the next page starts. */
  older?: number;
}
