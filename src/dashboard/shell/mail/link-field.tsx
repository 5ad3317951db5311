import type { ReactNode } from "react";
import { useCopy, useDashboard } from "~/dashboard/shell/context";
import { Choice } from "~/dashboard/shell/form/choice-fields";
import { FieldNotes, Was } from "~/dashboard/shell/form/field-notes";
import type { FieldState } from "~/dashboard/shell/form/field-state";
import { plansOf } from "~/domain/catalogue/market-plans";
import { isRequested, type MailOrigin } from "~/domain/mail/mail";
import type { Site } from "~/domain/site/site";
import { languages } from "~/domain/text/language";
import { mailCopy } from "./copy";
import { describeLink } from "./links";

function linksOf({ settings, pages }: Site): string[] {
  const plans = languages
    .filter((market) => settings.markets[market].enabled)
    .flatMap((market) => plansOf(settings, market).filter(({ enabled }) => enabled));
  const paths = pages
    .filter(({ role, partOf }) => role !== "thank-you" && !partOf)
    .map(({ path }) => path);
  return [...new Set(plans.map(({ id }) => `/go/${id}`)), ...paths.sort()];
}

interface LinkFieldProps {
  state: FieldState;
  site: Site;
  series: MailOrigin["series"];
  /** The link that applies while the field is empty. Left out: where its series leads by itself. */
  standard?: string;
  remark?: ReactNode;
}

export function MailLinkField(props: LinkFieldProps): ReactNode {
  const { state, site, series, standard = "", remark } = props;
  const { link: copy } = useCopy(mailCopy);
  const { language } = useDashboard();
  const describe = (link: string): string =>
    describeLink({ series, link: link || standard }, site.settings, language);
  const options = [...new Set([standard, ...linksOf(site)])].map(
    (link) => [link, describe(link)] as const,
  );
  const hint = isRequested(series) || standard ? undefined : copy.hint;
  return (
    <div data-target={state.isTarget || undefined} className="setting min-w-0">
      <Choice setting={{ kind: "choice", options, standard }} state={state} label={copy.label} />
      <Was state={state} />
      <FieldNotes state={state} describe={describe} hint={hint} remark={remark} />
    </div>
  );
}
