import type { ReactNode } from "react";
import { Band, BandHeading, type BandProps } from "~/site/features/band/band";
import { LeadFormIsland } from "~/site/features/lead-form/lead-form.island";
import type { LeadFormView } from "~/site/features/lead-form/load-lead-form";
import { signupAnchor } from "~/site/features/signup-button/signup-button";
import { CheckList } from "~/ui/check-list";

interface FormProps extends BandProps {
  copy: { eyebrow: string; heading: string };
  points: string[];
  form: LeadFormView;
}

export function Form({ copy, points, form, ...band }: FormProps): ReactNode {
  return (
    <Band
      name="lead-form"
      {...band}
      className="grid grid-cols-1 items-center gap-x-16 gap-y-8 md:grid-cols-2 lg:grid-cols-[1fr_28rem]"
    >
      <div>
        <BandHeading {...copy} />
        {points.length > 0 && <CheckList items={points} className="mt-6 md:text-lg" />}
      </div>
      {/* On a phone, the reply to a post without scripts sets the form above the words. */}
      <div
        id={signupAnchor}
        className={`card p-5 shadow-lift md:p-8 ${form.outcome ? "max-md:order-first" : ""}`}
      >
        <LeadFormIsland form={form} />
      </div>
    </Band>
  );
}
