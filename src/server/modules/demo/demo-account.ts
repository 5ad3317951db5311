import type { Insertable } from "kysely";
import type { BuiltInPlanId } from "~/domain/catalogue/plans";
import type { PaymentKind } from "~/domain/payments/payments";
import type { ReversalStep } from "~/domain/payments/reversals";
import type { Snapshot } from "~/domain/subscriptions/facts";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { dayMs } from "~/domain/time/calendar";
import { factRow } from "~/server/modules/subscriptions";
import { attributionColumns } from "~/server/platform/database/attribution-columns";
import type { Tables } from "~/server/platform/database/tables";
import type { DemoVisit } from "./demo-visit";

type Payment = Insertable<Tables["payments"]>;

/** One made-up purchase at Stripe, which reports what has happened to it up to now. */
export class DemoAccount {
  private readonly common: Omit<
    Payment,
    "key" | "nature" | "kind" | "cents" | "created_at" | "day" | "received_at"
  >;
  private readonly subscription: string | null;
  /** Of the latest payment, which is the one that a refund or dispute takes back. */
  private charge: string | null = null;
  private isCreated: boolean = false;

  constructor(
    readonly visit: DemoVisit,
    sale: { email: string; plan: BuiltInPlanId; reference: string; scope: Payment["scope"] },
    public price: number,
  ) {
    this.subscription = sale.plan === "lifetime" ? null : this.id("sub");
    this.common = {
      ...sale,
      provider: "stripe",
      currency: "EUR",
      market: visit.page.language,
      is_cycle: 0,
      customer: `cus_demo${visit.personId}`,
      subscription: this.subscription,
      person_id: visit.personId,
      session_id: visit.sessionId,
      cohort_day: amsterdamDay(visit.at),
      ...attributionColumns(visit.attribution),
    };
  }

  private id(prefix: string): string {
    return `${prefix}_demo${this.visit.world.random.uuid().slice(-8)}`;
  }

  private add(at: number, row: Pick<Payment, "key" | "nature" | "kind"> & Partial<Payment>): void {
    const { rows, now } = this.visit.world;
    if (at > now) return;
    const times = { received_at: at, ...this.visit.timestamps(at) };
    rows.add("payments", {
      ...this.common,
      cents: this.price,
      charge: this.charge,
      ...row,
      ...times,
    });
  }

  startTrial(at: number): void {
    this.add(at, { key: `trial_${this.subscription}`, nature: "trial", kind: "trial", cents: 0 });
  }

  pay(at: number, kind: Extract<PaymentKind, "first_payment" | "renewal">): void {
    this.charge = this.id("pi");
    if (at <= this.visit.world.now) this.visit.paidCents += this.price;
    this.add(at, {
      key: this.id("in"),
      nature: "payment",
      kind,
      is_cycle: kind === "renewal" ? 1 : 0,
    });
  }

  /** A refund or dispute of the latest payment. Each step follows a week after the one before. */
  reverse(at: number, ...course: ReversalStep["status"][]): void {
    const steps = course
      .map((status, week) => ({ at: at + 7 * week * dayMs, status, cents: this.price }))
      .filter((step) => step.at <= this.visit.world.now);
    const status = steps.at(-1)?.status ?? "refunded";
    const nature = course[0] === "refunded" ? "refund" : "dispute";
    this.add(at, {
      key: this.id(nature),
      nature,
      kind: status === "failed" || status === "won" ? "undone" : nature,
      status: status === "refunded" ? null : status,
      cents: status === "failed" ? 0 : this.price,
      reversal: JSON.stringify({ steps, payment: {} }),
    });
  }

  report(at: number, state: Pick<Snapshot, "standing" | "periodEnd"> & Partial<Snapshot>): void {
    const { subscription, price } = this;
    if (subscription === null || at > this.visit.world.now) return;
    const name = state.standing === "ended" ? "deleted" : this.isCreated ? "updated" : "created";
    this.isCreated = true;
    const plan = { months: 1, priceId: `price_demo${price}`, listCents: price };
    const usual = { type: "snapshot", reason: null, cancelAt: null, isFollowed: true } as const;
    const fact = { ...usual, at, ...plan, ...state };
    const report = { event: `customer.subscription.${name}`, subscription, fact };
    this.visit.world.rows.add("subscription_facts", factRow("stripe", report, at));
  }
}
