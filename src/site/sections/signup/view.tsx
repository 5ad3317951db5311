import type { ReactNode } from "react";
import type { LeadPopupView } from "~/site/features/lead-form/lead-popup";
import { signupAnchor } from "~/site/features/signup-button/signup-button";
import { Capitol } from "~/ui/capitol";
import { CheckList } from "~/ui/check-list";
import { SectionHeading } from "~/ui/section-heading";
import type { SignupCopy } from "./copy";
import { SignupPopup } from "./signup-popup.island";

interface SignupProps {
  copy: SignupCopy;
  popup: LeadPopupView;
  button: string;
}

export function Signup({ copy, popup, button }: SignupProps): ReactNode {
  // On a phone, the reply to a post without scripts sets the form above the words.
  const formFirst = popup.form.outcome !== undefined;
  return (
    <section id="signup" className="on-dark glow relative overflow-hidden">
      <Capitol className="absolute bottom-0 left-1/2 w-140 -translate-x-1/2 text-drawing/40 max-lg:hidden" />
      <div className="wrap relative grid grid-cols-1 items-center gap-x-16 gap-y-8 py-12 md:grid-cols-2 md:py-20 lg:grid-cols-[1fr_28rem]">
        <div>
          <SectionHeading copy={copy} />
          <CheckList items={copy.points} className="mt-6 md:text-lg" />
        </div>
        <div
          id={signupAnchor}
          className={`flex justify-center ${formFirst ? "max-md:order-first" : ""}`}
        >
          <SignupPopup {...popup} button={button} />
        </div>
      </div>
    </section>
  );
}
