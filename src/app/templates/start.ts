import { loadLeadForm } from "~/app/loading/lead-form.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { template } from "~/app/template";
import leadPopup from "~/content/nl/lead-popup";
import nl from "~/content/nl/start";
import type { PageContext } from "~/domain/site/page-context";
import { StartPage, type StartPageProps } from "~/pages/capture/start-page";

function load(context: PageContext): PageData<StartPageProps> {
  return loadPage(context, (page) => {
    const { form, ...copy } = page.copy("lead-popup", { nl: leadPopup });
    return { copy: page.copy("start", { nl }), popup: { copy, form: loadLeadForm(page, form) } };
  });
}

export default template(StartPage, load);
