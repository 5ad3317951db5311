import type { ReactNode } from "react";
import type { PlanView } from "~/domain/catalogue/offers";
import type { CountdownView } from "~/ui/countdown.island";

/** What either campaign's pass shows of its offer. */
export interface PassView {
  /** Absent once the offer has closed. */
  plan?: PlanView;
  countdown?: CountdownView;
  formerLabel: string;
}

export function ClosedStamp({ text }: { text: string }): ReactNode {
  return (
    <p className="my-2 w-fit -rotate-6 rounded-md border-4 border-double border-emphasis px-4 py-1.5 text-xl font-semibold tracking-widest text-emphasis uppercase">
      {text}
    </p>
  );
}
