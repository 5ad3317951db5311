import type { ReactNode } from "react";
import { Accordion, type FaqItem } from "~/ui/accordion";
import { usePageInfo } from "~/ui/page-info";
import { SectionHeading, type SectionIntro } from "~/ui/section-heading";

export interface FaqCopy extends SectionIntro {
  items: (FaqItem | { question: string; answers: string[] })[];
  /** The support page leaves this out. */
  contact?: { text: string; link: string };
}

interface FaqProps {
  copy: Omit<FaqCopy, "items">;
  questions: FaqItem[];
}

export function Faq({ copy, questions }: FaqProps): ReactNode {
  const { support } = usePageInfo().links;
  const layout = copy.contact
    ? "py-16 lg:grid-cols-[1fr_1.7fr] lg:grid-rows-[auto_1fr] lg:gap-y-5"
    : "py-14 lg:grid-cols-[1fr_2fr] lg:gap-y-0";
  return (
    <section id="faq" className={`wrap grid grid-cols-1 gap-x-16 gap-y-8 md:py-24 ${layout}`}>
      <SectionHeading copy={copy} />
      <div className="lg:row-span-2">
        <Accordion items={questions} />
      </div>
      {copy.contact && support && (
        <div className="max-w-xs">
          <p className="leading-relaxed text-muted">{copy.contact.text}</p>
          <a href={support} className="link inline-block py-2 font-semibold">
            {copy.contact.link}
          </a>
        </div>
      )}
    </section>
  );
}
