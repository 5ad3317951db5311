import type { ReactNode } from "react";
import type { PlanView } from "~/domain/catalogue/offers";
import { Footnote } from "~/ui/footnote";

interface FormerPriceProps {
  plan: PlanView;
  /** What a screen reader says in place of the stroke. */
  label: string;
  className?: string;
}

export function FormerPrice({ plan, label, className = "" }: FormerPriceProps): ReactNode {
  if (!plan.former) return null;
  return (
    <span className={`text-muted ${className}`}>
      <span className="sr-only">{label}</span> <s>{plan.former}</s>
      <Footnote number={plan.formerFootnote} />
    </span>
  );
}
