import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Band, BandHeading, type BandProps } from "~/site/features/band/band";

interface PointsProps extends BandProps {
  copy: { eyebrow: string; heading: string };
  points: string[];
  numbered: boolean;
}

export function Points({ copy, points, numbered, ...band }: PointsProps): ReactNode {
  const List = numbered ? "ol" : "ul";
  // Two or four points would leave a gap in a row of three.
  const columns = points.length === 2 || points.length === 4 ? "md:grid-cols-2" : "md:grid-cols-3";
  return (
    <Band name="points" {...band}>
      <BandHeading {...copy} />
      <List className={`mt-6 grid grid-cols-1 gap-x-10 md:mt-10 md:gap-y-6 ${columns}`}>
        {points.map((point, index) => (
          <li
            key={index}
            className="flex gap-4 border-t py-4 md:flex-col md:border-t-2 md:border-strong md:pt-6"
          >
            <span
              aria-hidden="true"
              className="grid size-8 shrink-0 place-items-center rounded-full border border-emphasis text-sm font-semibold text-emphasis"
            >
              {numbered ? index + 1 : <Check className="size-4" />}
            </span>
            <span className="serif min-w-0 pt-1.5 text-xl leading-tight md:text-2xl">{point}</span>
          </li>
        ))}
      </List>
    </Band>
  );
}
