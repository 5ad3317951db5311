import { privacyWithoutServer } from "~/app/loading/exported.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import de from "~/content/de/privacy";
import en from "~/content/en/privacy";
import fr from "~/content/fr/privacy";
import nl from "~/content/nl/privacy";
import type { LegalDocumentCopy } from "~/content/types/legal-document";
import type { PageContext } from "~/domain/site/page-context";
import { visitorCookieSeconds } from "~/domain/visits/visitor-cookies";
import { LegalPage, type LegalPageProps } from "~/pages/legal/legal-page";

function load(context: PageContext): PageData<LegalPageProps> {
  const cookieDays = String(visitorCookieSeconds / (24 * 60 * 60));
  const { eventDays, leadDays } = context.site.settings.retention;
  const days = {
    cookieDays,
    eventDays: eventDays ? String(eventDays) : null,
    leadDays: leadDays ? String(leadDays) : null,
  };
  return loadPage(context, (page) => {
    const copy = page.copy<LegalDocumentCopy>("privacy", { nl, en, fr, de }, days);
    return { copy: context.exported ? privacyWithoutServer(page, copy) : copy };
  });
}

export default template(LegalPage, load);
