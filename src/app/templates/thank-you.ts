import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import de from "~/content/de/thank-you";
import en from "~/content/en/thank-you";
import fr from "~/content/fr/thank-you";
import nl from "~/content/nl/thank-you";
import type { PageContext } from "~/domain/site/page-context";
import { ThankYouPage, type ThankYouPageProps } from "~/pages/info/thank-you-page";

function load(context: PageContext): PageData<ThankYouPageProps> {
  return loadPage(context, (page) => ({
    copy: page.copy("thank-you", { nl, en, fr, de }),
    email: page.settings.company.supportEmail,
  }));
}

export default template(ThankYouPage, load);
