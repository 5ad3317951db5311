import type { ReactNode } from "react";
import type { LeadPopupCopy } from "~/content/types/capture";
import { LeadForm } from "./lead-form";
import type { LeadFormView } from "./lead-form-view";

export interface LeadPopupView {
  copy: Omit<LeadPopupCopy, "form">;
  form: LeadFormView;
}

interface LeadPopupProps {
  popup: LeadPopupView;
  /** `h2` on a page that has a headline of its own. */
  heading?: "h1" | "h2";
}

export function LeadPopup({ popup, heading: Heading = "h1" }: LeadPopupProps): ReactNode {
  const { copy, form } = popup;
  return (
    <>
      <p className="eyebrow">{copy.eyebrow}</p>
      <Heading className="heading-2 mt-2">{copy.heading}</Heading>
      <p className="mt-2 mb-4 text-sm text-pretty text-muted md:mb-6 md:text-base">{copy.text}</p>
      <LeadForm form={form} />
    </>
  );
}
