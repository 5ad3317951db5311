import { ArrowRight, Infinity as InfinityIcon } from "lucide-react";
import type { ReactNode } from "react";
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
        <a
          href={href}
          rel="nofollow"
          className="button button-primary mt-7 max-sm:w-full md:min-h-14 md:px-7"
        >
          {copy.button}
          <ArrowRight className="size-4" />
        </a>
      </div>
    </section>
  );
}
