import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import de from "~/content/de/terms";
import en from "~/content/en/terms";
import fr from "~/content/fr/terms";
import nl from "~/content/nl/terms";
import type { PageContext } from "~/domain/site/page-context";
import { LegalPage, type LegalPageProps } from "~/pages/legal/legal-page";

function load(context: PageContext): PageData<LegalPageProps> {
  return loadPage(context, (page) => ({ copy: page.copy("terms", { nl, en, fr, de }) }));
}

export default template(LegalPage, load);
