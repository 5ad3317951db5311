import type { ReactNode } from "react";
import { LeadFormIsland } from "~/site/features/lead-form/lead-form.island";
import { LeadPopup, type LeadPopupView } from "~/site/features/lead-form/lead-popup";
import { Capitol } from "~/ui/capitol";
import { Wordmark } from "~/ui/wordmark";

/** The popup is the page: there is nothing behind it to close it into. */
export function PopupPage({ copy, form }: LeadPopupView): ReactNode {
  return (
    <div className="on-dark glow relative flex min-h-[calc(100svh-1.25rem)] grow flex-col items-center justify-center gap-4 overflow-hidden px-4 pt-3 pb-8 md:gap-8">
      <Capitol className="absolute bottom-0 left-1/2 w-200 -translate-x-1/2 text-drawing/40 md:translate-x-0 md:text-drawing/80" />
      <div className="relative">
        <Wordmark />
      </div>
      <div className="card relative w-full max-w-md p-5 shadow-lift md:p-9">
        <LeadPopup copy={copy} heading="h1">
          <LeadFormIsland form={form} />
        </LeadPopup>
      </div>
    </div>
  );
}
