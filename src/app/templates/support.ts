import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import de from "~/content/de/support";
import en from "~/content/en/support";
import fr from "~/content/fr/support";
import nl from "~/content/nl/support";
import type { PageContext } from "~/domain/site/page-context";
import { SupportPage, type SupportPageProps } from "~/pages/info/support-page";

function load(context: PageContext): PageData<SupportPageProps> {
  return loadPage(context, (page) => ({
    copy: page.copy("support", { nl, en, fr, de }),
    email: page.settings.company.supportEmail,
  }));
}

export default template(SupportPage, load);
