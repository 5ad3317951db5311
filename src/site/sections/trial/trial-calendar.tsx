import type { ReactNode } from "react";
import type { TrialCopy } from "./copy";

const days = Array.from({ length: 30 }, (_, index) => index + 1);
const shortTrial = 7;

interface TrialCalendarProps {
  copy: TrialCopy["offer"]["lengths"];
  earned?: boolean;
}

/** Thirty days, of which the first seven are the visitor's already. */
export function TrialCalendar({ copy, earned }: TrialCalendarProps): ReactNode {
  const extra = earned ? "bg-accent-hover text-on-accent" : "border border-dashed border-emphasis";
  return (
    <figure className="card my-5 short:my-3 p-4 shadow-lift md:my-8 md:p-7">
      <div
        aria-hidden="true"
        className="grid grid-cols-10 gap-1 text-[0.6875rem] md:gap-2 md:text-sm"
      >
        {days.map((day) => (
          <span
            key={day}
            className={`grid aspect-square place-items-center rounded-md ${day <= shortTrial ? "bg-dark text-surface" : extra}`}
          >
            {day}
          </span>
        ))}
      </div>
      <figcaption className="mt-3 flex flex-wrap justify-between gap-x-3 text-[0.8125rem] md:mt-5 md:text-base">
        <span className="text-muted">{copy.short}</span>
        <b>{copy.long}</b>
      </figcaption>
    </figure>
  );
}
