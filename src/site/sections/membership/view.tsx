import type { ReactNode } from "react";
import { isTrial } from "~/domain/catalogue/plans";
import { fill } from "~/domain/text/copy";
import { ClosedNotice } from "~/site/features/pricing/closed-notice";
import { Guarantee } from "~/site/features/pricing/guarantee";
import type { PricingView } from "~/site/features/pricing/load-pricing";
import { PlanCard } from "~/site/features/pricing/plan-card";
import type { SpotsView } from "~/site/features/spots/load-spots";
import { SectionHeading } from "~/ui/section-heading";
import type { MembershipCopy } from "./copy";

function MembersBar({ spots }: { spots: SpotsView }): ReactNode {
  const { capacity, left, copy } = spots;
  const taken = capacity - left;
  return (
    <div>
      <div className="flex flex-wrap justify-between gap-x-4 text-[0.8125rem] md:text-sm">
        <p className="font-semibold">{fill(copy.taken, { n: taken, total: capacity })}</p>
        <p className="text-muted">{fill(copy.left, { n: left })}</p>
      </div>
      <div className="mt-2.5 h-4 bg-drawing/70 mask-[linear-gradient(90deg,#000_55%,transparent_0)] mask-size-[2.5%_100%]">
        <div className="h-full bg-strong" style={{ width: `${(taken / capacity) * 100}%` }} />
      </div>
    </div>
  );
}

interface MembershipProps {
  id: string;
  /** The id of the first plan's checkout button. */
  buttonId?: string;
  copy: MembershipCopy;
  pricing: PricingView;
  spots?: SpotsView;
}

export function Membership({ id, buttonId, copy, pricing, spots }: MembershipProps): ReactNode {
  // A longer list would tower over the heading, so all but its first plan stand in lines below.
  const isLong = pricing.plans.filter((plan) => !isTrial(plan.id)).length > 2;
  const cards = pricing.plans.map((plan, index) => (
    <PlanCard
      key={plan.id}
      plan={plan}
      copy={pricing.copy}
      featured={index === 0}
      wide={isLong && index > 0}
      buttonId={index === 0 ? buttonId : undefined}
    />
  ));
  const below = isLong ? cards.splice(1) : [];
  return (
    <section id={id} className="on-dark glow -scroll-mt-4 pt-8 pb-16 md:py-20">
      <div
        className={`wrap grid grid-cols-1 gap-x-10 gap-y-6 md:grid-cols-[minmax(0,1fr)_23rem] md:gap-y-10 lg:grid-cols-[minmax(0,1fr)_27rem] lg:gap-x-28 ${isLong ? "" : "md:grid-rows-[1fr_1.7fr]"}`}
      >
        <SectionHeading copy={copy} className="md:self-end" />
        <div className={`space-y-3 max-md:mb-3 md:row-span-2 ${isLong ? "md:self-end" : ""}`}>
          {pricing.closed && <ClosedNotice closed={pricing.closed} className="card p-7" />}
          {cards}
        </div>
        {isLong && (
          <div className="grid grid-cols-1 gap-3 -mt-6 max-md:mb-3 md:order-last md:col-span-2 md:-mt-7 md:max-lg:grid-cols-2">
            {below}
          </div>
        )}
        <div className={`space-y-8 md:space-y-10 ${isLong ? "md:pb-7" : ""}`}>
          {spots && <MembersBar spots={spots} />}
          {copy.proof.length > 0 && (
            <ul className="flex flex-wrap justify-between gap-x-3 gap-y-4 border-y py-6">
              {copy.proof.map(({ figure, text }) => (
                <li key={text}>
                  <p className="serif text-[1.375rem] lg:text-4xl">{figure}</p>
                  <p className="text-xs text-muted max-sm:max-w-20 lg:text-sm">{text}</p>
                </li>
              ))}
            </ul>
          )}
          <Guarantee copy={pricing.copy.guarantee} />
        </div>
      </div>
    </section>
  );
}
