import type { ReactNode } from "react";
import { ClosedNotice } from "~/site/features/pricing/closed-notice";
import { Guarantee } from "~/site/features/pricing/guarantee";
import type { PricingView } from "~/site/features/pricing/load-pricing";
import { Capitol } from "~/ui/capitol";
import { Headline } from "~/ui/headline";
import { usePageInfo } from "~/ui/page-info";
import { Wordmark } from "~/ui/wordmark";
import type { PlanPickerCopy } from "./copy";
import { Notifications } from "./notifications";
import { PlanChoice } from "./plan-choice";

interface PlanPickerProps {
  copy: PlanPickerCopy;
  pricing: PricingView;
}

/** On a phone the picker is a sheet across the screen; on a desk it is the phone. */
export function PlanPicker({ copy, pricing }: PlanPickerProps): ReactNode {
  const { support } = usePageInfo().links;
  return (
    <div className="on-dark glow relative grow overflow-hidden pt-4 pb-12 md:pt-5 md:pb-20">
      <div className="wrap mb-5 md:mb-12">
        <Wordmark />
      </div>
      <Capitol className="absolute top-2 -right-24 w-64 text-drawing max-md:opacity-60 md:top-auto md:-right-56 md:bottom-0 md:w-[40rem]" />
      <div className="wrap relative grid grid-cols-1 gap-x-10 gap-y-6 md:grid-cols-[minmax(0,1fr)_23rem] md:gap-y-10 lg:grid-cols-[minmax(0,1fr)_26rem] lg:gap-x-20 lg:pr-24">
        <div className="md:self-end">
          <Headline accent={copy.accent} className="heading-1">
            {copy.heading}
          </Headline>
          <p className="mt-2 text-muted md:mt-4 md:text-lg">{copy.intro}</p>
        </div>
        <section
          id="plans"
          className="on-light rounded-3xl px-5 pt-3 pb-7 shadow-lift max-md:-mx-5 md:row-span-2 md:self-center md:rounded-[2.75rem] md:border-8 md:border-dark md:px-6 md:ring-1 md:ring-drawing"
        >
          <div className="mx-auto mb-4 h-1 w-10 rounded-full bg-line md:mb-7 md:h-6 md:w-24 md:bg-dark" />
          {pricing.plans.length > 0 ? (
            <>
              <h2 className="sr-only">{copy.picker.heading}</h2>
              <PlanChoice copy={copy.picker} pricing={pricing} />
              <div className="mt-5 border-t pt-5">
                <Guarantee copy={pricing.copy.guarantee} />
              </div>
            </>
          ) : (
            pricing.closed && <ClosedNotice closed={pricing.closed} className="py-10 text-center" />
          )}
        </section>
        <section id="included" className="max-md:mt-4">
          <Notifications copy={copy.included} />
          {support && (
            <p className="mt-6 text-sm text-muted">
              {copy.contact.question}{" "}
              <a id="offer-contact" href={support} className="link font-semibold text-strong">
                {copy.contact.link}
              </a>
            </p>
          )}
        </section>
      </div>
    </div>
  );
}
