import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import nl from "~/content/nl/prize-terms";
import type { PageContext } from "~/domain/site/page-context";
import { LegalPage, type LegalPageProps } from "~/pages/legal/legal-page";

function load(context: PageContext): PageData<LegalPageProps> {
  return loadPage(context, (page) => ({ copy: page.copy("prize-terms", { nl }) }));
}

export default template(LegalPage, load);
