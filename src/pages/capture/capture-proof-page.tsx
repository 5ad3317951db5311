import { Users } from "lucide-react";
import type { ReactNode } from "react";
import type { CaptureProofCopy } from "~/content/types/capture";
import type { LeadFormView } from "~/site/features/lead-form/lead-form-view";
import { Carousel } from "~/ui/carousel";
import { RiskNote } from "~/ui/risk-note";
import { CaptureLayout } from "./capture-layout";

export interface CaptureProofPageProps {
  copy: Omit<CaptureProofCopy, "form">;
  form: LeadFormView;
}

const loopMs = 15_000;

export function CaptureProofPage({ copy, form }: CaptureProofPageProps): ReactNode {
  const badge = (
    <p className="inline-flex items-center gap-2 rounded-full border bg-ink-soft px-3 py-1 text-xs md:text-sm">
      <Users className="size-3.5 text-accent" />
      <span>{copy.badges[0]}</span>
    </p>
  );
  return (
    <CaptureLayout kicker={badge} copy={copy} form={form}>
      <div className="md:border-t md:pt-8">
        <Carousel label={copy.proofLabel} intervalMs={loopMs / copy.proof.length}>
          {copy.proof.map(({ figure, text }) => (
            <p key={text} className="pt-2 md:text-lg">
              <span className="serif block text-5xl text-accent">{figure}</span> <span>{text}</span>
            </p>
          ))}
        </Carousel>
        <RiskNote className="mt-1" />
      </div>
    </CaptureLayout>
  );
}
