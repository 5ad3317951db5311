import type { PlanId } from "~/domain/catalogue/plans";
import type { PageMeta } from "./site";

/** `{price}` and `{vat}` are those of the plan that is shown. */
export interface PlanSummaryCopy {
  name: string;
  amount: string;
  terms: string;
}

export interface CheckoutPreviewCopy {
  meta: PageMeta;
  eyebrow: string;
  heading: string;
  text: string;
  order: string;
  plans: Record<PlanId, PlanSummaryCopy>;
  charged: { label: string; amount: string };
  onward: string;
  back: string;
  /** Followed by the settings key. */
  operatorNote: string;
}
