import type { ReactNode } from "react";
import { LeadFormIsland } from "~/site/features/lead-form/lead-form.island";
import type { LeadFormView } from "~/site/features/lead-form/load-lead-form";
import { Capitol } from "~/ui/capitol";
import { Wordmark } from "~/ui/wordmark";

export function OpenForm({ heading, form }: { heading: string; form: LeadFormView }): ReactNode {
  return (
    <div className="on-dark glow relative flex grow flex-col items-center justify-center gap-5 overflow-hidden px-4 pt-5 pb-10 md:gap-8 md:py-16">
      <Capitol className="absolute bottom-0 left-1/2 w-200 -translate-x-1/2 text-drawing/40 md:translate-x-0 md:text-drawing/80" />
      <div className="relative">
        <Wordmark />
      </div>
      <div className="card relative w-full max-w-md p-5 shadow-lift md:p-9">
        <h1 className="heading-2 mb-4 md:mb-6">{heading}</h1>
        <LeadFormIsland form={form} />
      </div>
    </div>
  );
}
