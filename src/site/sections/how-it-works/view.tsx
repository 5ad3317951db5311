import type { ReactNode } from "react";
import { CheckList } from "~/ui/check-list";
import { SectionHeading } from "~/ui/section-heading";
import type { HowItWorksCopy } from "./copy";

export function HowItWorks({ copy }: { copy: HowItWorksCopy }): ReactNode {
  return (
    <section
      id="how-it-works"
      className="wrap grid grid-cols-1 items-center gap-x-12 gap-y-10 py-16 md:grid-cols-[1.4fr_1fr] md:py-24 lg:gap-x-24"
    >
      <div>
        <SectionHeading copy={copy} />
        <ol className="mt-6 divide-y">
          {copy.steps.map(({ title, description }, position) => (
            <li key={title} className="flex gap-4 py-5 last:pb-0 md:gap-6">
              <span
                aria-hidden="true"
                className="serif w-8 shrink-0 pt-1 text-5xl text-emphasis md:text-6xl"
              >
                {position + 1}
              </span>
              <div className="min-w-0">
                <h3 className="heading-3">{title}</h3>
                <p className="mt-1.5 leading-relaxed text-muted">{description}</p>
              </div>
            </li>
          ))}
        </ol>
      </div>
      <div className="relative before:absolute before:inset-0 before:rotate-2 before:rounded-md before:border before:bg-light-shade">
        <div className="card relative rounded-md p-6 md:p-8">
          <h3 className="heading-3 border-b-3 border-double border-strong pb-3">
            {copy.listHeading}
          </h3>
          <CheckList items={copy.list} className="mt-4 *:not-last:border-b *:not-last:pb-3" />
        </div>
      </div>
    </section>
  );
}
