import type { ReactNode } from "react";
import { Headline } from "~/ui/headline";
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

export function LeadPopup({ copy, heading, children }: LeadPopupProps): ReactNode {
  return (
    <>
      <p className="eyebrow">{copy.eyebrow}</p>
      {heading === "h1" ? (
        <Headline className="heading-2 mt-2" isCompact>
          {copy.heading}
        </Headline>
      ) : (
        <h2 className="heading-2 mt-2">{copy.heading}</h2>
      )}
      <p className="mt-2 mb-4 text-sm text-pretty text-muted md:mb-6 md:text-base">{copy.text}</p>
      {children}
    </>
  );
}
