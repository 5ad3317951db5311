import type { PlanId } from "~/domain/catalogue/plans";
import type { PaymentKind } from "~/domain/payments/payments";
import { dayMs } from "~/domain/time/calendar";
import { attributionColumns } from "~/server/platform/database/attribution-columns";
import type { DemoVisit } from "./demo-visit";

/** Adds a checkout click, and what the provider would report of it up to now. */
export function buy(visit: DemoVisit, email: string, plan: PlanId): void {
  const { random, rows, now } = visit.world;
  const reference = random.uuid();
  const credit = { plan, session_id: visit.sessionId, ...attributionColumns(visit.attribution) };
  rows.add("checkout_clicks", {
    id: reference,
    market: "nl",
    is_bot: 0,
    ...credit,
    ...visit.timestamps(),
  });

  function record(kind: PaymentKind, cents: number, days: number): void {
    const at = visit.at + days * dayMs;
    if (at > now) return;
    rows.add("payments", {
      provider: "stripe",
      key: `demo_${random.uuid()}`,
      nature: kind === "trial" || kind === "refund" ? kind : "payment",
      kind,
      cents,
      email,
      reference,
      currency: "EUR",
      is_cycle: days > 0 ? 1 : 0,
      customer: `demo_${visit.personId}`,
      person_id: visit.personId,
      received_at: at,
      ...credit,
      ...visit.timestamps(at),
    });
  }

  const trialDays = { trial: 7, "trial-30": 30, monthly: 0, lifetime: 0, holiday: 0 }[plan];
  if (trialDays > 0) record("trial", 0, 0);
  if (trialDays > 0 && !random.chance(visit.ad.buyers * 3)) return;
  const cents = plan === "lifetime" ? 499_00 : trialDays > 0 ? 59_00 : 49_00;
  record("first_payment", cents, trialDays);
  if (random.chance(0.06)) record("refund", cents, trialDays + 9);
  else if (plan !== "lifetime") {
    for (let month = 1; random.chance(0.7); month++)
      record("renewal", cents, trialDays + 30 * month);
  }
}
