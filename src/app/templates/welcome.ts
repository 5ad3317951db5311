import { loadLeadForm } from "~/app/loading/lead-form.server";
import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { loadSurvey } from "~/app/loading/survey.server";
import { template } from "~/app/template";
import nl from "~/content/nl/welcome";
import type { PageContext } from "~/domain/site/page-context";
import { WelcomePage, type WelcomePageProps } from "~/pages/trial/welcome-page";

function load(context: PageContext): PageData<WelcomePageProps> {
  return loadPage(context, (page) => {
    const { form, ...copy } = page.copy("welcome", { nl });
    return { copy, form: loadLeadForm(page, form), view: loadSurvey(page) };
  });
}

export default template(WelcomePage, load);
