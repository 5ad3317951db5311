import type { BuiltInPlanId } from "~/domain/catalogue/plans";
import type { ReversalStep } from "~/domain/payments/reversals";
import { dayMs } from "~/domain/time/calendar";
import { attributionColumns } from "~/server/platform/database/attribution-columns";
import { DemoAccount } from "./demo-account";
import { runReversed, runSubscription, runTrial } from "./demo-subscription";
import type { DemoVisit } from "./demo-visit";

const trialDays = { trial: 7, "trial-30": 30, monthly: 0, lifetime: 0, holiday: 0 };

/** By the checkout's number in each hundred, so that a small demo has these too. */
const mishaps = new Map<number, ReversalStep["status"][]>([
  [5, ["refunded"]],
  [9, ["open", "lost"]],
  [14, ["refunded", "failed"]],
  [40, ["refunded"]],
  [62, ["open", "won"]],
  [80, ["refunded"]],
]);
const testCheckout = 3;

/** Adds a checkout click, and what the provider would report of it up to now. */
export function buy(visit: DemoVisit, email: string, plan: BuiltInPlanId): void {
  const { ad, world } = visit;
  const { random, rows, sales } = world;
  const sold = sales.get(ad) ?? 0;
  if (sold === ad.young?.sales) return;
  sales.set(ad, sold + 1);

  const sale = { email, plan, reference: random.uuid() };
  const number = rows.add("checkout_clicks", {
    id: sale.reference,
    market: visit.page.language,
    is_bot: 0,
    plan,
    session_id: visit.sessionId,
    ...attributionColumns(visit.attribution),
    ...visit.timestamps(),
  });
  const price = world.site.settings.markets[visit.page.language].plans[plan].price;
  const scope = number === testCheckout && !ad.young ? "test" : "funnel";
  const account = new DemoAccount(visit, { ...sale, scope }, price);
  const mishap = mishaps.get(number % 100);
  if (mishap && trialDays[plan] === 0) {
    runReversed(account, visit.at, mishap);
    return;
  }
  if (plan === "lifetime" || scope === "test") {
    account.pay(visit.at, "first_payment");
    return;
  }

  const first = trialDays[plan] > 0 ? runTrial(account, visit.at, trialDays[plan]) : visit.at;
  const end = first && runSubscription(account, first);
  if (end && random.chance(0.2 * (1 - ad.churn))) {
    const again = new DemoAccount(visit, { ...sale, scope, plan: "monthly" }, price);
    runSubscription(again, Math.round(end + (15 + 90 * random.next()) * dayMs));
  }
}
