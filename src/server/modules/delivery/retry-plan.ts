import type { Updateable } from "kysely";
import type { OutboxTable } from "~/server/platform/database/tables";
import type { Claimed } from "./claim";
import type { Answer } from "./webhook/send-webhook";

const jitter = 0.1;
const slowDownStatuses = [429, 502, 504];
/** These fail at once and for every message alike, so trying the whole queue would only cost. */
const unreachable = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "EHOSTUNREACH", "ENETUNREACH"];

export function isGone(answer: Answer): boolean {
  return answer.status === 410;
}

/** How long the whole destination rests after a failure: longer the longer it has been failing. */
export function pauseMs(answer: Answer, failingForMs: number): number {
  if (answer.retryAfterMs !== null) return answer.retryAfterMs;
  const isOverloaded = answer.isThrottled || slowDownStatuses.includes(answer.status ?? 0);
  if (!isOverloaded && !unreachable.includes(answer.failure ?? "")) return 0;
  return Math.min(Math.max(failingForMs, 1000), 30_000);
}

/** What becomes of a row after an attempt that began at `startedAt`. */
export function afterAttempt(
  row: Pick<Claimed, "failures" | "scheduled_at">,
  answer: Answer,
  { startedAt, retrySeconds }: { startedAt: number; retrySeconds: number[] },
): Updateable<OutboxTable> {
  const now = Date.now();
  if (answer.failure === null) return { state: "delivered" };
  if (answer.isFinal) return { state: "failed" };
  if (isGone(answer)) return { state: "pending", due_at: now };
  if (startedAt < row.scheduled_at) return { state: "pending", due_at: row.scheduled_at };

  const failures = row.failures + 1;
  const seconds = retrySeconds[row.failures];
  if (seconds === undefined) return { state: "failed", failures };
  const due = now + Math.round(seconds * 1000 * (1 + jitter * (2 * Math.random() - 1)));
  return { state: "pending", failures, recalls: 0, due_at: due, scheduled_at: due };
}
