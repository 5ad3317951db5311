import { ArrowDown } from "lucide-react";
import type { ReactNode } from "react";
import { CardBeforeCapitol } from "~/ui/card-before-capitol";
import { CheckList } from "~/ui/check-list";
import { InfoHero } from "~/ui/info-hero";
import type { SupportCopy } from "./copy";

interface SupportProps {
  copy: SupportCopy;
  email: string;
  hasFaq: boolean;
}

export function Support({ copy, email, hasFaq }: SupportProps): ReactNode {
  const { mail } = copy;
  const mailCard = (
    <CardBeforeCapitol>
      <h2 className="eyebrow">{mail.label}</h2>
      <p className="heading-2 mt-3">{mail.figure}</p>
      <p className="text-muted">{mail.when}</p>
      <CheckList items={mail.tips} className="mt-5 border-t pt-5 text-sm" />
      <a href={`mailto:${email}`} className="button button-primary mt-6 w-full">
        {mail.button}
      </a>
      <p translate="no" className="mt-3 text-center text-sm text-muted select-all">
        {email}
      </p>
    </CardBeforeCapitol>
  );
  return (
    <InfoHero copy={copy} aside={mailCard}>
      {hasFaq && (
        <a href="#faq" className="button button-outline mt-6 max-sm:w-full max-sm:px-3 md:mt-9">
          {copy.toFaq}
          <ArrowDown className="size-4 shrink-0" />
        </a>
      )}
    </InfoHero>
  );
}
