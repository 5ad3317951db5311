import type { ReactNode } from "react";
import { SectionHeading } from "~/ui/section-heading";
import type { TimelineCopy } from "./copy";
import { Steps } from "./steps.island";

export function Timeline({ copy, shaded }: { copy: TimelineCopy; shaded: boolean }): ReactNode {
  return (
    <section className={shaded ? "bg-light-shade" : undefined}>
      <div className="wrap py-16 md:py-24">
        <SectionHeading copy={copy} />
        <Steps steps={copy.steps} />
      </div>
    </section>
  );
}
