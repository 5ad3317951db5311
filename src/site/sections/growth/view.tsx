import type { ReactNode } from "react";
import { SectionHeading } from "~/ui/section-heading";
import type { GrowthCopy, HolidayGrowthCopy } from "./copy";
import { GrowthBars, type GrowthPoint } from "./growth-bars";

interface GrowthProps {
  copy: GrowthCopy | HolidayGrowthCopy;
  points: GrowthPoint[];
}

const parasol =
  "M22 58Q32 8 86 12q46 6 54 60q-14-13-29-4q-28-18-60-7q-13-13-29-3M86 12Q58 24 51 61M86 12q26 20 25 56M86 12l1-7M82 58l-7 62M104 120l44-22 22-34M112 98l40 22M110 100q32 10 58-32";
const shore = "M6 120h188M30 132q8-7 16 0t16 0 16 0M112 134q8-7 16 0t16 0 16 0";

/** Copy that says what spending it would leave is set beside the bars. */
export function Growth({ copy, points }: GrowthProps): ReactNode {
  if (!("spent" in copy)) {
    return (
      <section id="growth" className="bg-light-shade py-16 md:py-24">
        <div className="wrap grid grid-cols-1 items-center gap-x-16 gap-y-8 lg:grid-cols-[1.25fr_1fr]">
          <SectionHeading copy={copy} className="lg:order-last" />
          <GrowthBars copy={copy} points={points} />
        </div>
      </section>
    );
  }
  return (
    <section id="growth" className="wrap py-16 md:py-24">
      <SectionHeading copy={copy} />
      <div className="mt-8 grid grid-cols-1 gap-4 md:mt-10 md:grid-cols-[1fr_1.8fr]">
        <div className="flex flex-col justify-between rounded-2xl border border-dashed border-muted p-5 md:p-8">
          <h3 className="eyebrow">{copy.spent.heading}</h3>
          <svg
            viewBox="0 0 200 140"
            aria-hidden="true"
            fill="none"
            strokeWidth="1.1"
            strokeLinejoin="round"
            className="mx-auto my-3 w-44 md:w-52"
          >
            <path d={parasol} className="stroke-strong" />
            <path d={shore} className="stroke-emphasis" />
          </svg>
          <div className="flex items-center gap-4">
            <p className="serif shrink-0 text-4xl">{copy.spent.amount}</p>
            <p className="text-sm leading-relaxed text-muted">{copy.spent.text}</p>
          </div>
        </div>
        <GrowthBars copy={copy} points={points} />
      </div>
    </section>
  );
}
