import { loadLanding } from "~/app/loading/landing.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import de from "~/content/de/landing";
import en from "~/content/en/landing";
import fr from "~/content/fr/landing";
import type { PageContext } from "~/domain/site/page-context";
import {
  InternationalLandingPage,
  type InternationalLandingPageProps,
} from "~/pages/landing/international-landing-page";

function load(context: PageContext): PageData<InternationalLandingPageProps> {
  return loadPage(context, (page) => {
    const copy = page.copy("landing", { en, fr, de });
    return { ...loadLanding(page, copy), copy };
  });
}

export default template(InternationalLandingPage, load);
