import type { ReactNode } from "react";
import type { ClaimView } from "~/domain/catalogue/claims";
import { fill } from "~/domain/text/copy";
import { Carousel } from "~/ui/carousel.island";
import { Drawing, type DrawingName } from "~/ui/drawing";
import { usePageInfo } from "~/ui/page-info";
import { Picture } from "~/ui/picture";
import { Profit } from "~/ui/profit";
import { RiskNote } from "~/ui/risk-note";
import { SectionHeading } from "~/ui/section-heading";
import type { CasesCopy } from "./copy";

export interface ShownCase {
  id: keyof CasesCopy["items"];
  profit: ClaimView;
  drawing: DrawingName;
}

export function Cases({ copy, cases }: { copy: CasesCopy; cases: ShownCase[] }): ReactNode {
  return (
    <section id="cases" className="bg-light-shade py-16 md:py-24">
      <div className="wrap">
        <SectionHeading copy={copy} className="mb-8 md:mb-10" />
        <Carousel label={copy.heading} intervalMs={8000} arrows>
          {cases.map((shown, position) => (
            <CaseFile key={shown.id} {...shown} copy={copy} number={position + 1} />
          ))}
        </Carousel>
      </div>
    </section>
  );
}

function CaseFile({
  id,
  profit,
  drawing,
  copy,
  number,
}: ShownCase & { copy: CasesCopy; number: number }): ReactNode {
  const study = copy.items[id];
  const image = usePageInfo().images[id];
  return (
    <article className="card mx-px grid grid-cols-1 grid-rows-[auto_1fr] overflow-hidden md:grid-cols-[1fr_1.5fr] md:grid-rows-1">
      <div className="on-dark glow relative grid place-items-center p-5 md:p-10">
        <p className="eyebrow absolute top-4 left-5 md:top-8 md:left-8">
          {fill(copy.tab, { n: number })}
        </p>
        {image ? (
          <Picture
            picture={image}
            sizes="(min-width: 48rem) 24rem, 100vw"
            alt={study.alt}
            loading="lazy"
            className="mt-6 aspect-[4/3] w-full rounded-lg object-cover"
          />
        ) : (
          <Drawing
            name={drawing}
            alt={study.alt || undefined}
            className="max-md:ml-auto max-md:h-28 md:w-full"
          />
        )}
      </div>
      <div className="flex flex-col p-5 md:p-9">
        <p className="text-[0.8125rem] text-muted">{profit.name ?? study.role}</p>
        <h3 className="heading-3 mt-1.5 lg:text-4xl">{study.title}</h3>
        <p className="mt-2 leading-relaxed text-muted">{study.description}</p>
        <ul className="mt-3 mb-5 list-disc space-y-1 pl-4 text-[0.9375rem] marker:text-emphasis">
          {study.bulletPoints.filter(Boolean).map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ul>
        <dl className="mt-auto grid grid-cols-[1.25fr_1fr] text-sm">
          <Entry label={copy.labels.date}>{study.date}</Entry>
          <Entry label={copy.labels.return} className="max-md:first:col-span-2">
            <Profit claim={profit} className="mt-1.5 text-3xl md:text-4xl" />
          </Entry>
          <Entry label={copy.labels.position} className="max-md:col-span-2">
            {study.position}
          </Entry>
          <Entry label={copy.labels.insight} className="max-md:col-span-2">
            {study.insight}
          </Entry>
        </dl>
        <RiskNote className="border-t pt-3" />
      </div>
    </article>
  );
}

interface EntryProps {
  label: string;
  className?: string;
  children: ReactNode;
}

function Entry({ label, className = "", children }: EntryProps): ReactNode {
  if (!children) return null;
  return (
    <div className={`border-t py-2.5 ${className}`}>
      <dt className="text-xs text-muted">{label}</dt>
      <dd className="mt-0.5 font-semibold">{children}</dd>
    </div>
  );
}
