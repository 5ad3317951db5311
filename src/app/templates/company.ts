import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import de from "~/content/de/company";
import en from "~/content/en/company";
import fr from "~/content/fr/company";
import nl from "~/content/nl/company";
import type { PageContext } from "~/domain/site/page-context";
import { CompanyPage, type CompanyPageProps } from "~/pages/legal/company-page";

function load(context: PageContext): PageData<CompanyPageProps> {
  return loadPage(context, (page) => ({ copy: page.copy("company", { nl, en, fr, de }) }));
}

export default template(CompanyPage, load);
