import type { ReactNode } from "react";
import { Guarantee } from "~/site/features/pricing/guarantee";
import type { PricingView } from "~/site/features/pricing/pricing-view";
import type { SpotsView } from "~/site/features/spots/spots-view";
import { SectionHeading } from "~/ui/section-heading";
import type { MembershipCopy } from "./copy";
import { FullCard } from "./full-card";
import { MembersBar } from "./members-bar";
import { PricingCard } from "./pricing-card";

interface MembershipProps {
  id: string;
  buttonId?: string;
  copy: MembershipCopy;
  pricing: PricingView;
  spots?: SpotsView;
}

export function Membership({ id, buttonId, copy, pricing, spots }: MembershipProps): ReactNode {
  return (
    <section id={id} className="on-dark glow -scroll-mt-4 pt-8 pb-16 md:py-20">
      <div className="wrap grid grid-cols-1 gap-x-10 gap-y-6 md:grid-cols-[minmax(0,1fr)_23rem] md:grid-rows-[1fr_1.7fr] md:gap-y-10 lg:grid-cols-[minmax(0,1fr)_27rem] lg:gap-x-28">
        <SectionHeading copy={copy} className="md:self-end" />
        <div className="max-md:mb-3 md:row-span-2">
          {spots?.left === 0 ? (
            <FullCard spots={spots} />
          ) : (
            <PricingCard pricing={pricing} buttonId={buttonId} />
          )}
        </div>
        <div className="space-y-8 md:space-y-10">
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
