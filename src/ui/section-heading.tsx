import type { ReactNode } from "react";

export interface SectionIntro {
  eyebrow: string;
  heading: string;
  intro?: string;
}

interface SectionHeadingProps {
  copy: SectionIntro;
  className?: string;
}

export function SectionHeading({ copy, className = "" }: SectionHeadingProps): ReactNode {
  return (
    <div className={className}>
      <p className="eyebrow mb-3">{copy.eyebrow}</p>
      <h2 className="heading-2">{copy.heading}</h2>
      {copy.intro && (
        <p className="mt-4 max-w-xl leading-relaxed text-muted md:text-lg">{copy.intro}</p>
      )}
    </div>
  );
}
