import type { CheckoutOptions, PlanId } from "~/domain/catalogue/plans";
import type { Experiment } from "~/domain/experiments/experiment";
import type { MailSeries, SeriesName } from "~/domain/mail/mail";
import type { MailPageView } from "~/domain/mail/mail-page";
import type { SurveyTexts } from "~/domain/reports/funnels";
import type { Settings } from "~/domain/settings/schema";
import type { Language } from "~/domain/text/language";
import type { Page } from "./page";

/** The funnel under one set of settings. It never changes: new settings make a new site. */
export interface Site {
  settings: Settings;
  /** The pages that are switched on. */
  pages: readonly Page[];
  /** Every page. Stored leads and late events may still name one that is switched off. */
  allPages: readonly Page[];
  /** The page at exactly this path, unless it is switched off. */
  find(path: string): Page | undefined;
  /** The page that is or once was at this path, whether it is switched on or off. */
  findAny(path: string): Page | undefined;
  /** Where the page that was once at this path is now, on or off. Any other path stays as it is. */
  presentPath(path: string): string;
  /** The split tests by name. One that has ended is left out once it no longer fits the site. */
  experiments: readonly Experiment[];
  /** The test that is running on the page at exactly this path. */
  experimentOn(path: string): Experiment | undefined;
  /** Each series of mails, without the steps that are switched off. */
  mail: Record<SeriesName, MailSeries>;
  notFound(language: Language): Page;
  /** The stand-in that `/go/:plan` shows in preview for a plan without a checkout link. */
  checkoutPreview(plan: PlanId, language: Language): Page;
  /** What `/go/:plan` shows for a link whose price no longer holds. */
  offerNotice(
    plan: PlanId,
    audience: Pick<Page, "language" | "market">,
    options: CheckoutOptions,
  ): Page;
  /** What a link in a mail opens. */
  mailPage(view: MailPageView, audience: Pick<Page, "language" | "market">): Page;
  /** The words beside the marketing opt-in, which are stored with it as proof of consent. */
  optInWording(language: Language): string;
  surveyTexts(): SurveyTexts;
}
