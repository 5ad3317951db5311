import type { ReversalStep } from "~/domain/payments/reversals";
import { endOfPeriod } from "~/domain/subscriptions/billing-period";
import { dayMs } from "~/domain/time/calendar";
import type { DemoAccount } from "./demo-account";

const hourMs = dayMs / 24;

/** Returns the end of the trial, or null for someone who cancelled it. */
export function runTrial(account: DemoAccount, start: number, days: number): number | null {
  const { ad, world } = account.visit;
  const periodEnd = start + days * dayMs;
  account.startTrial(start);
  account.report(start, { standing: "trialing", periodEnd });
  if (world.random.chance(ad.buyers * 3)) return periodEnd;
  const at = Math.round(start + (0.1 + 0.8 * world.random.next()) * days * dayMs);
  account.report(at, { standing: "trialing", periodEnd, cancelAt: periodEnd });
  account.report(periodEnd, { standing: "ended", reason: "cancelled", periodEnd });
  return null;
}

/** Returns false when the money never comes, and the subscription ends. */
function renew(account: DemoAccount, start: number, periodEnd: number): boolean {
  const { random } = account.visit.world;
  if (!random.chance(0.07)) {
    account.pay(start + hourMs, "renewal");
    return true;
  }
  account.report(start + hourMs, { standing: "past_due", periodEnd });
  if (random.chance(0.2)) {
    account.report(start + 14 * dayMs, { standing: "ended", reason: "payment_failed", periodEnd });
    return false;
  }
  account.pay(start + 7 * dayMs, "renewal");
  account.report(start + 7 * dayMs, { standing: "active", periodEnd });
  return true;
}

/** Bills month after month. Returns the moment at which it ended, or null while it runs. */
export function runSubscription(account: DemoAccount, first: number): number | null {
  const { ad, world } = account.visit;
  const { random, now } = world;
  for (let month = 0; endOfPeriod(first, month) <= now; month++) {
    const [start, periodEnd] = [endOfPeriod(first, month), endOfPeriod(first, month + 1)];
    const running = { standing: "active", periodEnd } as const;
    account.report(start, running);
    if (month === 0) account.pay(start, "first_payment");
    else if (!renew(account, start, periodEnd)) return periodEnd;

    const at = Math.round(
      start + (month === 0 ? 1 + 12 * random.next() : 8 + 14 * random.next()) * dayMs,
    );
    // People leave most readily in their first months.
    if (random.chance(ad.churn * (month < 2 ? 1.4 : 0.8))) {
      account.report(at, { ...running, cancelAt: periodEnd });
      if (random.chance(0.1)) {
        account.report(at + 3 * dayMs, running);
        continue;
      }
      account.report(periodEnd, { standing: "ended", reason: "cancelled", periodEnd });
      return periodEnd;
    }
    if (month > 0 && random.chance(0.05)) {
      account.price = account.price < 69_00 ? 69_00 : 49_00;
      account.report(at, running);
    }
  }
  return null;
}

/** Pays once, and leaves when the money goes back. */
export function runReversed(
  account: DemoAccount,
  start: number,
  course: ReversalStep["status"][],
): void {
  const [at, periodEnd] = [start + 9 * dayMs, endOfPeriod(start, 1)];
  const reason = course[0] === "refunded" ? "cancelled" : "disputed";
  account.report(start, { standing: "active", periodEnd });
  account.pay(start, "first_payment");
  account.reverse(at, ...course);
  account.report(at, { standing: "ended", reason, periodEnd });
}
