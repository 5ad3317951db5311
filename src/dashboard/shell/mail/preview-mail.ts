import type { DashboardRequest } from "~/dashboard/shell/request";
import { listedPlans } from "~/domain/catalogue/market-plans";
import { currentOffer } from "~/domain/catalogue/offers";
import { personalLink } from "~/domain/challenge/entry-status";
import { isRequested, type MailText } from "~/domain/mail/mail";
import type { MailContext, MailReader, MailRendering } from "~/domain/mail/mail-context";
import { mailPlaceholders } from "~/domain/mail/mail-placeholders";
import type { Site } from "~/domain/site/site";
import { type Language, languages } from "~/domain/text/language";
import { sampleLinks } from "~/server/modules/recipients";

interface Previewed extends Pick<MailContext, "series" | "content"> {
  language: Language;
  /** When it goes, which decides its price. Left out: now. */
  at?: number;
}

/** The language in which mails are shown first: that of the first market that is switched on. */
export function mainLanguage({ settings }: Site): Language {
  return languages.find((market) => settings.markets[market].enabled) ?? "nl";
}

/** The preview keeps up with a text that is half written, or has a slip in a placeholder. */
export function showable(text: MailText, { settings }: Site): MailText {
  const known = mailPlaceholders(settings);
  const show = (part: string): string =>
    part.replace(/\{(\w+)\}/g, (all, name) => (known.includes(name) ? all : `[${name}]`)) || "…";
  const { subject, heading, body, button } = text;
  return { subject: show(subject), heading: show(heading), body: show(body), button: show(button) };
}

/** A made-up reader, to whom as much of this series applies as can. */
function exampleReader(
  { settings }: Site,
  series: MailContext["series"],
  language: Language,
): MailReader {
  const shop = { settings, now: Date.now() };
  const hadPlan = series === "checkout" || series === "cancelled";
  const plan = listedPlans(settings, language).find(
    (id) => !currentOffer(shop, language, id).closed,
  );
  return {
    name: "Robin",
    language,
    market: language,
    promisedTrial: series === "welcome" || series === "signup",
    hasTicked: isRequested(series),
    plan: hadPlan ? plan : undefined,
  };
}

/** A mail for the example reader, with links that belong to nobody. */
export function previewMail(
  { services }: DashboardRequest,
  site: Site,
  { series, content, language, at = Date.now() }: Previewed,
): MailRendering {
  const origin = site.settings.publicUrl ?? services.origin();
  const challenge = site.pages.find(({ role }) => role === "challenge")?.path ?? "/";
  const shareUrl = series === "entry" ? personalLink(origin + challenge, "test") : undefined;
  return services.renderers.renderMail({
    site,
    origin,
    now: at,
    counts: services.counts(),
    series,
    content,
    reader: { ...exampleReader(site, series, language), shareUrl },
    ...sampleLinks(origin),
  });
}
