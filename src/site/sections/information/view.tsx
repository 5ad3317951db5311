import type { ReactNode } from "react";
import { Drawing } from "~/ui/drawing";
import { SectionHeading } from "~/ui/section-heading";
import type { InformationCopy } from "./copy";

const drawings = [
  ["law", "scales"],
  ["source", "filing"],
  ["context", "phone"],
] as const;

export function Information({ copy }: { copy: InformationCopy }): ReactNode {
  return (
    <section className="on-dark glow py-16 md:py-24">
      <div className="wrap">
        <SectionHeading copy={copy} className="max-w-2xl" />
        <ul className="mt-8 grid grid-cols-1 rounded-2xl border max-md:divide-y md:mt-12 md:grid-cols-3 md:divide-x">
          {drawings.map(([id, drawing]) => (
            <li key={id} className="p-5 md:p-6 lg:p-8">
              <Drawing name={drawing} className="h-24 md:h-32" />
              <h3 className="heading-3 mt-4 md:mt-6">{copy.cards[id].title}</h3>
              <p className="mt-2 leading-relaxed text-muted">{copy.cards[id].description}</p>
            </li>
          ))}
        </ul>
        <p className="serif mx-auto mt-12 max-w-3xl text-center text-[1.75rem] leading-tight text-emphasis md:mt-20 md:text-4xl">
          {copy.statement}
        </p>
      </div>
    </section>
  );
}
