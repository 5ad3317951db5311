import type { ReactNode } from "react";
import { Capitol } from "~/ui/capitol";
import { InfoHero } from "~/ui/info-hero";
import { Block } from "./block";
import type { LegalDocumentCopy } from "./legal-document";

export function Legal({ copy }: { copy: LegalDocumentCopy }): ReactNode {
  const sections = copy.sections.map((section, index) => ({
    ...section,
    number: index + 1,
    id: `section-${index + 1}`,
  }));
  const capitol = (
    <Capitol className="absolute -right-28 bottom-0 w-72 text-drawing/40 md:right-auto md:w-112 md:text-drawing" />
  );
  return (
    <>
      <InfoHero copy={copy} aside={capitol} isDrawing>
        <dl className="mt-7 flex flex-wrap gap-x-10 gap-y-3 text-sm md:mt-9">
          {copy.facts.map(({ label, value }) => (
            <div key={label}>
              <dt className="text-muted">{label}</dt>
              <dd className="font-semibold">{value}</dd>
            </div>
          ))}
        </dl>
      </InfoHero>
      <div className="wrap grid grid-cols-1 items-start gap-x-20 gap-y-10 py-10 md:py-20 lg:grid-cols-[16rem_minmax(0,44rem)]">
        <nav aria-labelledby="contents" className="lg:sticky lg:top-8">
          <h2 id="contents" className="eyebrow mb-3">
            {copy.contents}
          </h2>
          <ol className="text-[0.9375rem] lg:text-sm">
            {sections.map(({ id, number, heading }) => (
              <li key={id} className="border-t">
                <a href={`#${id}`} className="flex py-2.5 hover:text-emphasis">
                  <span className="w-8 shrink-0 text-emphasis tabular-nums">{number}</span>{" "}
                  <span className="min-w-0">{heading}</span>
                </a>
              </li>
            ))}
          </ol>
        </nav>
        <article className="max-w-176 space-y-10 md:space-y-14">
          {sections.map(({ id, number, heading, blocks }) => (
            <section
              key={id}
              id={id}
              className="border-t pt-6 first:border-t-2 first:border-dark md:pt-8"
            >
              <h2 className="serif flex gap-3 text-[1.75rem] leading-tight md:gap-4 md:text-4xl">
                <span className="shrink-0 text-emphasis">{number}</span>{" "}
                <span className="min-w-0">{heading}</span>
              </h2>
              <div className="mt-3 space-y-5 leading-[1.7] text-muted md:mt-4 md:text-[1.0625rem]">
                {blocks.map((block) => (
                  <Block key={JSON.stringify(block)} block={block} />
                ))}
              </div>
            </section>
          ))}
        </article>
      </div>
    </>
  );
}
