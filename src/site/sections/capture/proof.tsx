import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { Carousel } from "~/ui/carousel.island";
import { RiskNote } from "~/ui/risk-note";

export interface ProofView {
  badge?: string;
  label: string;
  statements: { figure: string; text: string }[];
}

const loopMs = 15_000;

export function Badge({ badge }: ProofView): ReactNode {
  return (
    <p className="inline-flex items-center gap-2 rounded-full border bg-dark-raised px-3 py-1 text-xs md:text-sm">
      <Users className="size-3.5 text-emphasis" />
      <span>{badge}</span>
    </p>
  );
}

export function Proof({ label, statements }: ProofView): ReactNode {
  return (
    <div className="md:border-t md:pt-8">
      <Carousel label={label} intervalMs={loopMs / statements.length}>
        {statements.map(({ figure, text }) => (
          <p key={text} className="pt-2 md:text-lg">
            <span className="serif block text-5xl text-emphasis">{figure}</span> <span>{text}</span>
          </p>
        ))}
      </Carousel>
      <RiskNote className="mt-1" />
    </div>
  );
}
