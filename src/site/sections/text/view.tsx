import type { ReactNode } from "react";
import { Band, BandHeading, type BandProps, Paragraphs } from "~/site/features/band/band";

interface TextProps extends BandProps {
  copy: { eyebrow: string; heading: string };
  paragraphs: string[];
}

export function Text({ copy, paragraphs, ...band }: TextProps): ReactNode {
  return (
    <Band
      name="text"
      {...band}
      className="grid grid-cols-1 gap-x-16 gap-y-5 lg:grid-cols-[1fr_1.4fr]"
    >
      <div>
        <BandHeading {...copy} />
      </div>
      <Paragraphs lines={paragraphs} className="border-strong lg:mt-2 lg:border-t-2 lg:pt-5" />
    </Band>
  );
}
