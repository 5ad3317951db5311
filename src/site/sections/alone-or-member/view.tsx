import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { SignupButton } from "~/site/features/signup-button/signup-button";
import { SectionHeading } from "~/ui/section-heading";
import type { AloneOrMemberCopy } from "./copy";

const columns = "md:grid-cols-[1fr_1.4fr]";

interface AloneOrMemberProps {
  copy: AloneOrMemberCopy;
  button: string;
}

export function AloneOrMember({ copy, button }: AloneOrMemberProps): ReactNode {
  return (
    <section id="benefits" className="bg-light-shade py-16 md:py-24">
      <div className="wrap">
        <SectionHeading copy={copy} />
        <div aria-hidden="true" className={`mt-10 grid max-md:hidden ${columns}`}>
          <p className="eyebrow py-4 text-muted">{copy.columns.alone}</p>
          <p className="eyebrow on-dark rounded-t-2xl px-8 py-4">{copy.columns.member}</p>
        </div>
        <ul className="mb-8 max-md:mt-8 max-md:space-y-5">
          {copy.rows.map(({ alone, title, text }) => (
            <li key={title} className={`group grid gap-y-2 md:border-t ${columns}`}>
              <p className="flex items-center gap-3 text-muted max-md:px-4 max-md:text-sm md:text-lg">
                <X className="size-5 shrink-0" />
                <span className="sr-only">{copy.columns.alone}</span> {alone}
              </p>
              <div className="flex gap-3 bg-surface p-4 max-md:rounded-xl md:px-8 md:py-6 md:group-last:rounded-b-2xl">
                <Check className="mt-0.5 size-5 shrink-0 text-emphasis" />
                <div className="min-w-0">
                  <span className="sr-only">{copy.columns.member}</span>
                  <h3 className="heading-3">{title}</h3>
                  <p className="mt-1 text-muted">{text}</p>
                </div>
              </div>
            </li>
          ))}
        </ul>
        <div className="md:text-right">
          <SignupButton label={button} />
        </div>
      </div>
    </section>
  );
}
