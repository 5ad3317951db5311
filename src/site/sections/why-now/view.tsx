import type { ReactNode } from "react";
import { SectionHeading } from "~/ui/section-heading";
import type { WhyNowCopy } from "./copy";

export function WhyNow({ copy }: { copy: WhyNowCopy }): ReactNode {
  return (
    <section
      id="why-now"
      className="wrap grid grid-cols-1 items-center gap-x-16 gap-y-8 py-16 md:py-24 lg:grid-cols-[1fr_1.4fr]"
    >
      <SectionHeading copy={copy} />
      <ul className="border-t-2 border-strong">
        {copy.reasons.map(({ figure, title, text }) => (
          <li
            key={title}
            className="grid grid-cols-1 items-center gap-x-6 border-b py-6 sm:grid-cols-[11rem_1fr]"
          >
            <p className="serif text-5xl leading-tight text-emphasis md:text-[3.5rem]">{figure}</p>
            <div>
              <h3 className="heading-3">{title}</h3>
              <p className="mt-1 leading-relaxed text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
