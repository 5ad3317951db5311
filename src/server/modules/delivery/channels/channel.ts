import type { Settings } from "~/domain/settings/schema";
import type { Stream } from "~/server/platform/database/tables/delivery";
import type { Environment } from "~/server/platform/environment";

/** A way of sending, such as webhooks or Meta's API. */
export interface Channel {
  /** The destinations that the operator has set up on this channel. */
  destinations(settings: Settings, environment: Environment): Destination[];
  /** What would make its deliveries go wrong later, as sentences for the operator. */
  check?(settings: Settings, environment: Environment): string[];
  /** Destination names that it takes from variables, which the operator's own may not use. */
  reservedNames: string[];
}

/** One receiver, with a queue and a pace of its own. */
export interface Destination {
  name: string;
  /** It may hold a secret, so it is never stored or logged. Changing it lifts any pause. */
  url: string;
  flows: readonly Stream[];
  /** Of a form's flow it takes the signups alone. */
  signupsOnly?: boolean;
  /** Flows that it would get by default and has turned down, so that they are not missed. */
  declines?: readonly Stream[];
  ratePerSecond: number;
  timeoutSeconds: number;
  /** How many attempts may be under way, if it takes fewer than the outbox would make. */
  maxAtOnce?: number;
  /**
   * It has a login, which too many wrong tries would lock. While it fails it gets one message at a
   * time, and a restart lifts its pause, since that is how a new password arrives.
   */
  locksOut?: boolean;
  /** Makes one attempt, which ends when the signal aborts. It reports a failure, and never rejects. */
  send(message: { id: string; body: string }, signal: AbortSignal): Promise<Outcome>;
  /** What may stay in the outbox of a body that will not be tried again. By default, all of it. */
  redact?(body: string): string;
}

export interface Failure {
  result: "later" | "never";
  /** Safe to log: `HTTP 503`, `timeout`, `ECONNREFUSED`. */
  cause: string;
  /**
   * Set when the destination's other messages would fare no better. It then rests for this many
   * milliseconds, for longer the longer it has been failing, or until the operator steps in.
   */
  pause?: number | "back-off" | "long-back-off" | "disable";
  /**
   * Set when it is known where the fault lies. One of the `connection` uses up none of the message's
   * retries. One of the `message` or its `recipient` does not count against the destination.
   */
  about?: "connection" | "message" | "recipient";
}

export type Verdict = { result: "delivered" } | Failure;

export type Outcome = Verdict & {
  /** What the receiver said, if anything. The outbox only keeps it for the operator to read. */
  reply?: { status: number; excerpt: string };
};
