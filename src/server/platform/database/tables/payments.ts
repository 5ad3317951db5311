import type { Generated } from "kysely";
import type { PlanId } from "~/domain/catalogue/plans";
import type {
  PaymentFact,
  PaymentKind,
  PaymentProvider,
  PaymentScope,
  Seller,
} from "~/domain/payments/payments";
import type { DisputeStatus } from "~/domain/payments/reversals";
import type { Market } from "~/domain/text/language";
import type { AttributionColumns } from "../attribution-columns";
import type { Counted } from "./counts";

/** One trial, payment, refund or dispute. `created_at` is when it happened at the provider. */
interface PaymentsTable
  extends Counted,
    Pick<PaymentFact, "key" | "nature" | "cents" | "currency" | "reference" | "email">,
    Pick<PaymentFact, "customer" | "subscription" | "charge">,
    Record<keyof AttributionColumns, string | null> {
  id: Generated<number>;
  provider: PaymentProvider;
  received_at: number;
  is_cycle: number;
  may_open: Generated<number>;
  seller: Seller | null;
  product: string | null;
  /** The course of a refund or dispute, as JSON. */
  reversal: string | null;
  kind: PaymentKind;
  scope: Generated<PaymentScope>;
  /** How a dispute stands, or `failed` once a refund of this row has failed. */
  status: DisputeStatus | "failed" | null;
  /** The provider's, and on a refund or dispute its share of that. Null if the provider gave none. */
  tax_cents: number | null;
  market: Market | null;
  /** The day of the touch that the sale is credited to, also on its renewals, refunds and disputes. */
  cohort_day: Generated<string>;
  /** The number that its person has or had, so that an erased buyer is still one customer. */
  buyer_id: number | null;
  person_id: number | null;
  session_id: string | null;
  plan: PlanId | null;
  /** The id of the last `purchase` webhook about it. */
  announced: string | null;
  converted: Generated<number>;
  /** 1 once its buyer is erased. It keeps its amount and campaign, and is never matched again. */
  erased: Generated<number>;
  /** The mail that had a part in the sale, also on its renewals, refunds and disputes. */
  mail_id: Generated<string | null>;
}

export interface PaymentTables {
  payments: PaymentsTable;
}
