import type { ReactNode } from "react";
import type { CaptureCopy } from "~/content/types/capture";
import type { LeadFormView } from "~/site/features/lead-form/lead-form-view";
import { CheckList } from "~/ui/check-list";
import { CaptureLayout } from "./capture-layout";

export interface CapturePageProps {
  copy: Omit<CaptureCopy, "form" | "eyebrows">;
  eyebrow: string;
  form: LeadFormView;
}

export function CapturePage({ copy, eyebrow, form }: CapturePageProps): ReactNode {
  return (
    <CaptureLayout kicker={<p className="eyebrow">{eyebrow}</p>} copy={copy} form={form}>
      <CheckList items={copy.points} className="md:border-t md:pt-8 md:text-lg" />
    </CaptureLayout>
  );
}
