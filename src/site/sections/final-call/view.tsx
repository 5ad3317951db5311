import { Infinity as InfinityIcon } from "lucide-react";
import type { ReactNode } from "react";
import { MainButton } from "~/ui/main-button";
import { Sunset } from "~/ui/sunset";
import type { FinalCallCopy } from "./copy";

interface FinalCallProps {
  copy: FinalCallCopy;
  href: string;
  plan: "lifetime" | "holiday";
}

export function FinalCall({ copy, href, plan }: FinalCallProps): ReactNode {
  return (
    <section id="final-call" className="on-dark glow pt-16 pb-24 text-center md:pt-24 md:pb-32">
      <div className="wrap flex max-w-3xl flex-col items-center">
        {plan === "holiday" ? (
          <Sunset className="w-40 border-b border-accent" />
        ) : (
          <InfinityIcon className="size-20 text-emphasis" strokeWidth={0.5} />
        )}
        <h2 className="heading-1 mt-6">{copy.heading}</h2>
        <p className="mt-4 leading-relaxed text-muted md:text-lg">{copy.text}</p>
        <MainButton href={href} rel="nofollow" className="mt-7">
          {copy.button}
        </MainButton>
      </div>
    </section>
  );
}
