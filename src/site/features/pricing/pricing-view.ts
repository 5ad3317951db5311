import type { PlanView } from "~/domain/catalogue/offers";
import type { CountdownView } from "~/ui/countdown.island";
import type { PlanCopy, PricingCopy } from "./copy";

export interface PricedPlan extends PlanView {
  copy: PlanCopy;
  countdown?: CountdownView;
}

export interface PricingView {
  copy: Omit<PricingCopy, "plans">;
  /** The plans still on sale. The first is the featured one. */
  plans: PricedPlan[];
}
