import type { ReactNode } from "react";
import type { LeadPopupCopy } from "./copy";
import type { LeadFormView } from "./load-lead-form";

export interface LeadPopupView {
  copy: Omit<LeadPopupCopy, "form">;
  form: LeadFormView;
}

interface LeadPopupProps {
  copy: LeadPopupView["copy"];
  /** `h2` on a page that has a headline of its own. */
  heading: "h1" | "h2";
  children: ReactNode;
}

export function LeadPopup({ copy, heading: Heading, children }: LeadPopupProps): ReactNode {
  return (
    <>
      <p className="eyebrow">{copy.eyebrow}</p>
      <Heading className="heading-2 mt-2">{copy.heading}</Heading>
      <p className="mt-2 mb-4 text-sm text-pretty text-muted md:mb-6 md:text-base">{copy.text}</p>
      {children}
    </>
  );
}
