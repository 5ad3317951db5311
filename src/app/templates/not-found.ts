import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import de from "~/content/de/not-found";
import en from "~/content/en/not-found";
import fr from "~/content/fr/not-found";
import nl from "~/content/nl/not-found";
import type { PageContext } from "~/domain/site/page-context";
import { NotFoundPage, type NotFoundPageProps } from "~/pages/info/not-found-page";

function load(context: PageContext): PageData<NotFoundPageProps> {
  return loadPage(context, (page) => ({ copy: page.copy("not-found", { nl, en, fr, de }) }));
}

export default template(NotFoundPage, load);
