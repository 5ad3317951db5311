import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { SectionHeading } from "~/ui/section-heading";
import type { ChallengePromoCopy } from "./copy";

const punch = "absolute size-7 rounded-full bg-light";

interface ChallengePromoProps {
  copy: ChallengePromoCopy;
  href: string;
}

/** An entry ticket, with the prize on its stub. */
export function ChallengePromo({ copy, href }: ChallengePromoProps): ReactNode {
  return (
    <section id="challenge" className="wrap pt-16 md:pt-24 [#testimonials+&]:pt-0">
      <div className="on-dark glow grid grid-cols-1 overflow-hidden rounded-2xl md:grid-cols-[1.8fr_1fr]">
        <div className="p-6 md:p-12">
          <SectionHeading copy={copy} />
          <a href={href} className="button button-outline mt-6 px-4 max-sm:w-full md:px-6">
            {copy.button}
            <ArrowRight className="size-4 shrink-0" />
          </a>
        </div>
        <div className="relative grid content-center gap-2 border-dashed border-drawing p-7 text-center max-md:border-t-2 md:border-l-2">
          <span className={`${punch} -top-3.75 -left-3.75`} />
          <span
            className={`${punch} max-md:-top-3.75 max-md:-right-3.75 md:-bottom-3.75 md:-left-3.75`}
          />
          <p className="eyebrow text-muted">{copy.prize.label}</p>
          <p className="heading-1 text-emphasis max-md:text-6xl">{copy.prize.figure}</p>
          <p className="text-sm text-muted">{copy.prize.extra}</p>
        </div>
      </div>
    </section>
  );
}
