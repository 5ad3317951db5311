import { loadPage, type PageData } from "~/app/loading/load-page.server";
import { loadSurvey } from "~/app/loading/survey.server";
import { template } from "~/app/template";
import nl from "~/content/nl/questionnaire";
import type { PageContext } from "~/domain/site/page-context";
import { QuestionnairePage, type QuestionnairePageProps } from "~/pages/trial/questionnaire-page";

function load(context: PageContext): PageData<QuestionnairePageProps> {
  return loadPage(context, (page) => ({
    copy: page.copy("questionnaire", { nl }),
    view: loadSurvey(page),
    signupHref: page.row.partOf ?? "/",
  }));
}

export default template(QuestionnairePage, load);
