import type { ReactNode } from "react";
import type { PlanView } from "~/domain/catalogue/offers";
import { OfferPrice } from "~/site/features/pricing/price";
import type { CountdownView } from "~/ui/countdown.island";

/** What either campaign's pass shows of its offer. */
export interface PassView {
  /** Absent once the offer has closed. */
  plan?: PlanView;
  countdown?: CountdownView;
  formerLabel: string;
}

interface PassPriceProps {
  pass: PassView;
  period: string;
  /** Stands in place of the price once the offer has closed. */
  stamp: string;
}

export function PassPrice({
  pass: { plan, formerLabel },
  period,
  stamp,
}: PassPriceProps): ReactNode {
  if (plan) {
    return (
      <OfferPrice plan={plan} formerLabel={formerLabel} period={period} className="text-6xl" />
    );
  }
  return (
    <p className="my-2 w-fit -rotate-6 rounded-md border-4 border-double border-emphasis px-4 py-1.5 text-xl font-semibold tracking-widest text-emphasis uppercase">
      {stamp}
    </p>
  );
}
