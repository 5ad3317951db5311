import type { ReactNode } from "react";
import { InfoHero } from "~/ui/info-hero";
import type { CompanyCopy } from "./copy";

export function Company({ copy }: { copy: CompanyCopy }): ReactNode {
  const { details, email } = copy;
  const extract = (
    <dl className="card divide-y px-5 py-2 shadow-lift *:py-3.5 md:px-8 md:py-4">
      {details.map(({ label, value }) => (
        <div key={label}>
          <dt className="text-[0.8125rem] text-muted">{label}</dt>
          <dd translate="no" className="serif text-xl">
            {value}
          </dd>
        </div>
      ))}
      <div>
        <dt className="text-[0.8125rem] text-muted">{email.label}</dt>
        <dd className="serif text-xl">
          <a href={`mailto:${email.value}`} className="link">
            {email.value}
          </a>
        </dd>
      </div>
    </dl>
  );
  return <InfoHero copy={copy} aside={extract} />;
}
