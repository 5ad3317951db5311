import type { ReactNode } from "react";
import { quotesReturn } from "~/domain/text/risk-line";
import { RiskNote } from "~/ui/risk-note";
import { SectionHeading, type SectionIntro } from "~/ui/section-heading";

export interface TestimonialsProps {
  copy: SectionIntro;
  items: { quote: string; name: string; detail?: string }[];
  exampleLabel?: string;
  shaded: boolean;
}

/** Letters to the editor: the first set large, the others beside it. */
export function Testimonials({ copy, items, exampleLabel, shaded }: TestimonialsProps): ReactNode {
  const namesReturn = items.some(({ quote, detail = "" }) => [quote, detail].some(quotesReturn));
  return (
    <section id="testimonials" className={`py-14 md:py-20 ${shaded ? "bg-light-shade" : ""}`}>
      <div className="wrap">
        <SectionHeading copy={copy} />
        <div className="mt-6 grid grid-cols-1 gap-x-16 md:mt-10 md:has-[figure+figure]:grid-cols-[1.2fr_1fr]">
          {items.map(({ quote, name, detail }, index) => (
            <figure
              key={index}
              className="border-t py-6 first:row-span-2 first:border-t-2 first:border-strong"
            >
              {exampleLabel && (
                <p className="eyebrow mb-3 text-[0.6875rem] text-muted">{exampleLabel}</p>
              )}
              <blockquote
                className={`serif text-pretty ${index === 0 ? "text-[1.75rem] leading-tight md:text-[2.625rem]" : "text-xl md:text-2xl"}`}
              >
                {`“${quote}”`}
              </blockquote>
              <figcaption className="mt-3 text-sm text-muted">
                <b className="mr-2 text-strong">{name}</b> {detail}
              </figcaption>
            </figure>
          ))}
        </div>
        {namesReturn && <RiskNote />}
      </div>
    </section>
  );
}
