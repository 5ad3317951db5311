import type { Updateable } from "kysely";
import type { OutboxTable } from "~/server/platform/database/tables/delivery";
import type { Failure, Verdict } from "./channels/channel";
import type { Claimed } from "./claim";

const jitter = 0.1;
const longestBackOffMs = { "back-off": 30_000, "long-back-off": 10 * 60_000 };

/** How long the whole destination rests after a failure. */
export function pauseMs({ pause }: Failure, failingForMs: number): number {
  if (pause === undefined || pause === "disable") return 0;
  if (typeof pause === "number") return pause;
  return Math.min(Math.max(failingForMs, 1000), longestBackOffMs[pause]);
}

/** What becomes of a row after an attempt that began at `startedAt`. */
export function afterAttempt(
  row: Pick<Claimed, "failures" | "scheduled_at">,
  verdict: Verdict,
  { startedAt, retrySeconds }: { startedAt: number; retrySeconds: number[] },
): Updateable<OutboxTable> {
  const now = Date.now();
  if (verdict.result === "delivered") return { state: "delivered" };
  if (verdict.result === "never") return { state: "failed" };
  if (verdict.pause === "disable") return { state: "pending", due_at: 0 };
  if (verdict.about === "connection") return { state: "pending", due_at: now };
  if (startedAt < row.scheduled_at) {
    // No wait outlasts its step, also when it was planned while the clock ran ahead.
    const stepMs = Math.ceil((retrySeconds[row.failures - 1] ?? 0) * 1000 * (1 + jitter));
    const due = Math.min(row.scheduled_at, now + stepMs);
    return { state: "pending", due_at: due, scheduled_at: due };
  }

  const failures = row.failures + 1;
  const seconds = retrySeconds[row.failures];
  if (seconds === undefined) return { state: "failed", failures };
  const due = now + Math.round(seconds * 1000 * (1 + jitter * (2 * Math.random() - 1)));
  return { state: "pending", failures, recalls: 0, due_at: due, scheduled_at: due };
}
