import type { ReactNode } from "react";
import { Band, BandHeading, type BandProps } from "~/site/features/band/band";
import { Accordion, type FaqItem } from "~/ui/accordion";

interface QuestionsProps extends BandProps {
  copy: { eyebrow: string; heading: string };
  questions: FaqItem[];
}

export function Questions({ copy, questions, ...band }: QuestionsProps): ReactNode {
  return (
    <Band
      name="questions"
      {...band}
      className="grid grid-cols-1 gap-x-16 gap-y-8 lg:grid-cols-[1fr_1.4fr]"
    >
      <div>
        <BandHeading {...copy} />
      </div>
      <Accordion items={questions} />
    </Band>
  );
}
