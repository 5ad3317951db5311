import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Drawing } from "~/ui/drawing";
import { SectionHeading } from "~/ui/section-heading";
import type { FlowCopy } from "./copy";

const stops = ["calendar", "filing", "phone", "scales"] as const;

export function FlowDiagram({ copy }: { copy: FlowCopy }): ReactNode {
  return (
    <section id="flow" className="on-dark py-16 md:py-24">
      <div className="wrap">
        <SectionHeading copy={copy} className="md:text-center" />
        <ol className="mt-10 grid grid-cols-1 md:mt-14 md:grid-cols-4">
          {stops.map((stop) => (
            <li
              key={stop}
              className="group relative flex gap-5 max-md:not-last:pb-10 md:flex-col md:items-center md:px-3 md:text-center"
            >
              <span className="absolute flex items-center text-emphasis group-last:hidden max-md:top-25 max-md:bottom-0 max-md:left-10 max-md:flex-col md:top-12 md:left-[calc(50%+4rem)] md:w-[calc(100%-7.75rem)] lg:top-18 lg:left-[calc(50%+5.5rem)] lg:w-[calc(100%-10.75rem)]">
                <span className="flex-1 border-dashed border-emphasis max-md:border-l md:border-t" />
                <ChevronRight className="size-4 max-md:-mt-2 max-md:rotate-90 md:-ml-2" />
              </span>
              <Drawing
                name={stop}
                className="size-24 shrink-0 rounded-full border bg-dark-raised stroke-2 p-2 lg:stroke-[1.4] md:size-28 lg:size-40 lg:p-4"
              />
              <div>
                <p className="eyebrow">{copy.steps[stop].when}</p>
                <h3 className="heading-3 mt-2">{copy.steps[stop].title}</h3>
                <p className="mt-1 text-[0.9375rem] text-pretty leading-relaxed text-muted">
                  {copy.steps[stop].text}
                </p>
              </div>
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
