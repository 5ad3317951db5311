import type { ReactNode } from "react";
import type { PricingCopy } from "~/site/features/pricing/copy";
import { Guarantee } from "~/site/features/pricing/guarantee";
import { SectionHeading } from "~/ui/section-heading";
import type { GuaranteeCopy } from "./copy";

interface GuaranteeSectionProps {
  copy: GuaranteeCopy;
  terms: PricingCopy["guarantee"];
}

/** The guarantee as a certificate, with a double rule around it. */
export function GuaranteeSection({ copy, terms }: GuaranteeSectionProps): ReactNode {
  return (
    <section id="guarantee" className="bg-light-shade py-14 md:py-20">
      <div className="wrap">
        <div className="grid grid-cols-1 gap-x-16 gap-y-8 border border-emphasis bg-surface p-6 outline-1 -outline-offset-8 outline-line md:p-12 lg:grid-cols-2">
          <div className="space-y-7">
            <SectionHeading copy={copy} />
            <Guarantee copy={terms} />
          </div>
          <ol className="self-center">
            {copy.steps.map(({ when, text }) => (
              <li
                key={when}
                className="relative ml-1.5 border-l pb-6 pl-7 last:border-transparent last:pb-0"
              >
                <span className="absolute top-0 -left-2 size-3.75 rounded-full border-2 border-emphasis bg-surface" />
                <p className="heading-3 leading-none">{when}</p>
                <p className="mt-1 leading-relaxed text-muted">{text}</p>
              </li>
            ))}
          </ol>
        </div>
      </div>
    </section>
  );
}
