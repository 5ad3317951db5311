import { BellRing, KeyRound, MessagesSquare, Newspaper } from "lucide-react";
import type { ReactNode } from "react";
import { Drawing } from "~/ui/drawing";
import { SectionHeading } from "~/ui/section-heading";
import type { BenefitsCopy } from "./copy";
import { type Comparison, ReturnComparison } from "./return-comparison";

const icons = [
  ["alerts", BellRing],
  ["analyses", Newspaper],
  ["community", MessagesSquare],
  ["broker", KeyRound],
] as const;

interface BenefitsProps {
  copy: BenefitsCopy;
  comparison?: Comparison;
}

export function Benefits({ copy, comparison }: BenefitsProps): ReactNode {
  return (
    <section className="bg-light-shade py-16 md:py-24">
      <div className="wrap">
        <SectionHeading copy={copy} />
        <div className="mt-8 grid grid-cols-1 items-center gap-x-16 gap-y-6 md:mt-12 md:grid-cols-[1.5fr_1fr]">
          <ul className="grid grid-cols-1 gap-x-10 lg:grid-cols-2 lg:gap-y-4">
            {icons.map(([id, Icon]) => (
              <li key={id} className="flex gap-4 border-t border-strong/25 py-5 lg:flex-col">
                <Icon strokeWidth={1.25} className="size-7 shrink-0 text-emphasis" />
                <div className="min-w-0">
                  <h3 className="heading-3">{copy.items[id].title}</h3>
                  <p className="mt-1.5 leading-relaxed text-muted">{copy.items[id].description}</p>
                </div>
              </li>
            ))}
          </ul>
          {comparison ? (
            <ReturnComparison copy={copy.comparison} comparison={comparison} />
          ) : (
            <Drawing name="search" className="w-full max-md:hidden" />
          )}
        </div>
      </div>
    </section>
  );
}
