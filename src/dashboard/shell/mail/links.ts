import type { DashboardLanguage } from "~/dashboard/shell/language";
import { labelOf } from "~/dashboard/shell/setting-names/setting-names";
import { planNames } from "~/domain/catalogue/market-plans";
import { isReply, isRequested, type MailOrigin } from "~/domain/mail/mail";
import type { Settings } from "~/domain/settings/schema";
import { planAt } from "~/domain/site/page";
import { fill } from "~/domain/text/copy";
import { mailCopy } from "./copy";

/** Where a mail's button leads, in the operator's words. */
export function describeLink(
  { series, link }: { series: MailOrigin["series"]; link?: string },
  settings: Settings,
  language: DashboardLanguage,
): string {
  const copy = mailCopy[language].link;
  if (!link)
    return isReply(series) ? copy.trialOrHome : isRequested(series) ? copy.home : copy.best;
  const id = planAt(link);
  if (id === undefined) return fill(copy.page, { path: link });
  const [, ownName] = Object.entries(planNames(settings)).find(([each]) => each === id) ?? [];
  return fill(copy.plan, {
    plan: ownName ?? labelOf(["markets", "nl", "plans", id], language) ?? id,
  });
}
