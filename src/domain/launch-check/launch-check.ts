import type { Site } from "~/domain/site/site";
import { blockers } from "./blockers";
import type { Finding } from "./finding";
import { type MailCircumstances, mailSetupWarnings, unmailedWaitingList } from "./mail-setup";
import { mailStepWarnings } from "./mail-steps";
import { warnings } from "./warnings";

export interface LaunchCheck {
  blockers: Finding[];
  warnings: Finding[];
}

interface Circumstances {
  now: number;
  /** Whether the environment names a webhook, which the settings cannot tell. */
  hasWebhookUrl: boolean;
  mail?: MailCircumstances;
}

/** What stands between this site and a live funnel, whatever its present mode. */
export function launchCheck(site: Site, circumstances: Circumstances): LaunchCheck {
  const { now, hasWebhookUrl, mail = {} } = circumstances;
  const variants = site.experiments
    .filter(({ status }) => status === "running")
    .flatMap((test) => test.variants.map(({ page }) => page));
  // Visitors get the variants too, so several of these pages can have one path.
  const pages = [...site.pages, ...variants];
  const live: Site = { ...site, pages, settings: { ...site.settings, mode: "live" } };
  const hasWebhook = hasWebhookUrl || site.settings.destinations.length > 0;
  return {
    blockers: blockers(live, now),
    warnings: [
      ...warnings(live, now, hasWebhookUrl),
      ...mailSetupWarnings(live, mail),
      ...mailStepWarnings(live, now),
      ...(hasWebhook ? [] : unmailedWaitingList(live, mail)),
    ],
  };
}
